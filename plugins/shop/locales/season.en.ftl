help-season = Start a season: thirty days on the road
    .details =
        Six markets, a small cart and 500 crystals. Each unit that you trade moves its price, which
        takes days to recover. Trade in banned wares draws raids, and a raid takes them all. Until
        the season ends, buy, sell and retire act on it, and your stall waits.
    .example = shop season; shop buy Tapioca 10; shop wait
help-market = See the season's prices, roads and rumours
    .example = shop season; shop market
help-travel = Travel to the next market
    .details = It takes a day.
    .market = A market one road away
    .example = shop season; shop travel deneb
help-wait = Stay here for a day
    .example = shop season; shop wait
help-upgrade = Make the cart hold ten more units
    .example = shop season; shop upgrade
value-altair = altair
value-deneb = deneb
value-mira = mira
value-rigel = rigel
value-spica = spica
value-vega = vega

season-began = A smuggler leaves T-59 in { $days } days, and a seat costs { $goal } crystals. Buy where it is cheap (-), sell where it is dear (+), and mind the police (!).
season-heading = Day { $day } of { $days } · { $market } · { $balance } crystals · cart { $carried }/{ $capacity }
column-held = Held
column-paid = Paid
held-at = { $units } held, at { $paid } each
raid-risk = Risk of a raid
price-legend = - cheapest today   + dearest   * in the news   · no trade   ! banned
load-fetches = Your load fetches
quote = { $name }: { $parts }
quote-impact = moves { $percent }% a unit
quote-buy = buy { $units } for { $cost }
quote-sell = sell { $units } for { $takings }
news-shortage = { $name } dear in { $market }
news-glut = { $name } cheap in { $market }
news-crackdown = police in { $market }
rumour = Days { $first }-{ $last }: { $news }? { $chance }%
rumour-true = Until day { $last }: { $news }!
came-true = The rumour was true: { $news }.
came-false = Only talk, after all: { $news }.
sold-at-profit = Sold { $quantity } x { $name } for { $received } crystals, a profit of { $difference }.
sold-at-loss = Sold { $quantity } x { $name } for { $received } crystals, a loss of { $difference }.
upgraded = For { $paid } crystals, the cart now holds { $capacity } units.
arrived = You spend the night in { $market }.
raided = Police raid! They find nothing banned, and leave with a snack.
confiscated = Police raid! They take { $quantity } x { $name }, “as evidence”.
abandoned = Nobody here buys { $name }, so you leave { $quantity } by the road.
last-day = Last day! Tomorrow the cargo is sold where you stand, if anyone there deals in it.
season-won = You end with { $balance } crystals, and take a window seat. Mensk gets a postcard.
season-lost = You end with { $balance } crystals, and a seat costs { $goal }. The ship leaves without you.
best-season = Best season: { $best } crystals.
back-at-stall = From here on, buy and sell are back at your stall.
sell-first = Sell something first.

menu-road = { $market }: { $risk }% risk of a raid
menu-upgrade = Make the cart hold ten more units, for { $price } crystals
menu-end = End the season now (days left: { $days })
    .anyway = End it, and sell what can be sold here
ending-early = The season ends here and now, and the cargo is sold where you stand.
about-ware = { $name }: made in { $made }, wanted in { $wanted }; each unit moves it { $percent }%
order-buy = Buy { $units } x { $name } for { $total }? That is { $each } each: it rises { $percent }% a unit.
order-sell = Sell { $units } x { $name } for { $total }? That is { $each } each: it falls { $percent }% a unit.
banner-raid = Police raid!
ending-won = A window seat!
ending-lost = The ship has left
fortune = { $balance } of { $goal } crystals
key-travel = travel
key-wait = wait
key-upgrade = cart +{ $step } ({ $price })

error-no-season = There is no season yet.
    .hint = Start one with: shop season
error-season-over = This season is over.
    .hint = Start another with: shop season
error-in-season = That is for the stall, which waits until the season ends.
    .hint = See your cart with shop market, or end the season with: shop retire
error-market-price = In a season, the market sets the price.
    .hint = Leave out --kind and --price.
error-not-traded = No market deals in “{ $name }” this season.
    .hint = { $advice }
error-no-dealer = Nobody in { $market } deals in { $name }.
    .hint = Try: { $markets }
error-cart-full = { $room ->
        [0] The cart is full.
       *[other] The cart has room for only { $room } more.
    }
    .hint = Sell something, or enlarge it with: shop upgrade
error-largest-cart = No cart is larger than yours.
    .hint = Fill it: shop market
error-no-road = No road goes straight from { $from } to { $to }.
    .hint = A day takes you to: { $near }
