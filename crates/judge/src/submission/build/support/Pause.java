package perim$;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stands round the argument of each sleep, and makes a short one take no time. */
public final class Pause {
    private static final long SKIPPED_MS = Long.getLong("perim.skipped.ms", 0);

    private Pause() {}

    public static long of(String unit, long time) {
        return time >= 0 && TimeUnit.valueOf(unit).toMillis(time) <= SKIPPED_MS ? 0 : time;
    }

    public static Duration of(String unit, Duration time) {
        return time.toMillis() <= SKIPPED_MS ? Duration.ZERO : time;
    }
}
