help = A travelling merchant: buy, sell and dodge the police
    .details =
        You start with 500 crystals and have no credit. The wider the margin of a kind of goods,
        the more of its units turn out defective. Retire with the largest fortune you can.
        For moving prices and a deadline, try shop season. On the full screen: play shop
    .example = shop catalog; shop buy Tapioca 20; shop sell Tapioca 10
help-catalog = See the catalogue
    .example = shop catalog
help-buy = Buy goods
    .details =
        Defective units are paid for and thrown away. The rest join the line of that name, at the
        average cost. Goods outside the catalogue need --kind and --price the first time.
    .goods = Name, from the catalogue or your own
    .kind = Kind
    .price = Price of one unit
    .example =
        shop buy Guaraná 30
        shop buy "Moon cheese" 8 --kind food --price 12.50
help-sell = Sell goods
    .details = A unit brings its cost plus the margin. One sale in ten ends in a police raid.
    .example = shop buy Plasma 50; shop sell Plasma 20
help-find = Search the stock
    .text = A name, or part of one
    .example = shop buy Cachaça 5; shop find aca
help-list = List the stock
    .example = shop list
help-balance = See the balance
    .example = shop balance
help-sort = Sort the stock and raise the margins
    .details = It costs half your balance plus 100 crystals, and multiplies every margin by 1.15.
    .example = shop sort
help-retire = Retire
    .details = Ends the career. Only crystals count as fortune, so sell your stock first.
    .example = shop retire; shop new
help-new = Start a new career
    .example = shop new
arg-name = Name
arg-quantity = Quantity

value-food = food
value-drink = drink
value-equipment = equipment
value-weapon = weapon
value-ammo = ammo
value-rarity = rarity

column-number = #
column-name = Name
column-kind = Kind
column-price = Price
column-cost = Cost
column-quantity = Units
column-sells-for = Sells for
column-margin = Margin
column-defects = Defects
percent = { $value }%

progress = { $balance } crystals, { $lines ->
        [0] nothing
        [one] 1 line
       *[other] { $lines } lines
    } in stock
progress-retired = retired with { $balance } crystals
welcome =
    Planet T-59. Mensk's police want you, and you are no fighter, so you live by
    peddling: buy from the catalogue, sell at a profit, and retire rich.
balance = Balance: { $balance } crystals.
best = Best fortune: { $best } crystals.
bought = Bought { $quantity } x { $name } for { $paid } crystals.
defective = { $defective ->
        [one] 1 unit was defective, and goes
       *[other] { $defective } units were defective, and go
    } in the bin.
sold = Sold { $quantity } x { $name } at { $price }, for { $received } crystals.
raid = Police raid! You grab everything and run. Your stock is all jumbled.
after-trade = In stock: { $in_stock }. Balance: { $balance } crystals.
no-stock = You have nothing in stock.
found-nothing = No name in your stock contains “{ $text }”.
sorted = For { $fee } crystals, your stall runs from A to Z. Every margin rises 15%.
sorted-at-limit = For { $fee } crystals, your stall runs from A to Z. Margins are at their limit.
left-behind = You leave this stock behind. It cost { $worth } crystals, and counts for nothing.
record = That is your best fortune yet!
farewell-poor = You fold your stall with less than you brought. At least Mensk never caught you. Farewell!
farewell-modest = It will pay for a hammock on a quiet moon, far from the sirens. Farewell!
farewell-rich = The resistance names a cruiser after its most generous pedlar. Farewell!
farewell-tycoon = You buy the palace and give Mensk a week to move out. Farewell!

menu-sort = Sort the stock: +15% on margins, for { $fee } crystals
menu-retire = Retire, leaving behind stock that cost { $worth } crystals
    .anyway = Retire anyway, and lose the stock
menu-goods = { $name }: costs { $price }, sells for { $sells }, { $defects }% defective
menu-other = Something else
menu-quantity = Quantity (you can pay for { $most })
menu-price = Price of one unit
menu-line = { $name }: { $quantity } in stock, at { $sells }

cover-season = Thirty days of trade
    .about = Six markets, one cart, and a seat on a ship to pay for. Every unit that you trade moves its price, rumours may be lies, and the police are about.
    .length = About 20 minutes
cover-stall = The merchant's stall
    .about = Buy at fixed prices, sell at a profit, and retire when you like.
    .length = As long as you like
mode-season = Make { $goal } crystals on the road, before the ship leaves
mode-stall = Fixed prices, and no deadline
stall-order-buy = Buy { $units } x { $name } for { $total }?
stall-order-sell = Sell { $units } x { $name } for { $total }?
really-retire = Press r again to retire, leaving stock that cost { $worth }.
key-pick = pick
key-buy = buy some, all
key-sell = sell some, all
key-deal = deal
key-units = how many
key-cancel = cancel
key-sort = sort ({ $fee })
key-retire = retire

affordable = { $units ->
        [0] Sell something first, or choose cheaper goods.
       *[other] You can pay for { $units }.
    }
sort-needs = Sorting takes a balance of about { $least } or more.

error-unknown-goods = “{ $name }” is not in the catalogue, so it needs --kind and --price.
    .hint = { $advice }
error-other-kind = { $name } is already in stock as { $kind }.
    .hint = Leave out --kind, or use another name.
error-bad-price = { $value } cannot be a price.
    .hint = Use a price from 0 to { $max }.
error-line-full = The line of { $name } would pass the limit of { $limit } units.
    .hint = Buy fewer, or sell some first.
error-no-credit = That costs { $cost } crystals. You have { $balance }, and no credit.
    .hint = { $advice }
error-not-in-stock = You have no “{ $name }” in stock.
    .hint = { $advice }
error-not-enough = You cannot sell { $quantity } x { $name }.
    .hint = You have only { $held }.
error-too-rich = That sale would take you past the limit of 10^30 crystals.
    .hint = Sell fewer, or end in glory with: shop retire
error-retired = You have retired.
    .hint = Start a new career with: shop new

judging = prices, defects and raids are random, or the student's choice
