help = A print queue, kept as a max-heap
    .details =
        The job with the highest priority is always first. In the sequence, position i is the
        parent of positions 2i and 2i+1.
    .example = heap push 7 3 9 1 8; heap show
help-push = Add jobs to the queue
    .priorities = Priorities (whole numbers)
    .example =
        heap push 7 3 9
        heap push 10 --trace
help-pop = Print the most urgent job
    .example = heap push 7 3 9; heap pop --trace
help-show = Show the sequence and its tree
    .example = heap push 7 3 9; heap show
help-peek = See the next job without printing it
    .example = heap push 7; heap peek
help-clear = Empty the queue
    .example = heap clear
arg-trace = Show each swap

progress = { $size ->
        [one] 1 job
       *[other] { $size } jobs
    } waiting
pushed = Jobs in the queue: { $size }.
cleared = The queue is empty now. Jobs removed: { $removed }.

step-append = { $value } joins the end, at position { $at }.
step-swap = { $value } is greater than its parent { $parent }: swap positions { $from } and { $to }.
step-lift = The top job leaves a hole. The last one, { $value }, is lifted out of position { $from }.
step-promote = The greater child, { $value }, moves up from position { $from } to { $to }.
step-fill = { $value } fills the hole at position { $at }.

error-empty = The queue is empty.
    .hint = Add a job with: heap push 7
error-trace-too-long = --trace shows at most { $limit } jobs at a time.
    .hint = Push the others first, without it.
error-no-job = There is no job to print.
    .hint = Add one first, with a line such as: 1 7
error-bad-option = “{ $word }” is not an option.
    .hint = 1 N adds a job, 2 prints one, 3 shows the sequence and 0 ends.
error-no-priority = The input ends after a 1, with no priority.
    .hint = Write the priority after it, as in: 1 7

judging = the job printed and a valid heap, with any menu
