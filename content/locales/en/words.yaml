# How search reads the language: see docs/search.md.
search:
  endings: >-
    s es e ed ing ings er ers ly y ies ied ion ions ation ations ate ates ated ating ment ments al ive ance
  stems: bomber order counter marker retreat defeat repeat treat threat combat float
  finalChanges: { ss: s, nn: n, pp: p, tt: t, ll: l, gg: g, dd: d, iz: is, ns: nc }
  filler: >-
    a an the of to in on at by for from with into onto as and or but if so that this these those it its is are was
    were be been being am do does did doing done have has had having i me my we us our you your he him his she her
    they them their there here what whats s don doesn isn mean means meaning happen happens work works rule rules
    explain tell please about get gets got just any some also then than would should could will shall exactly
    really actually use using myself ours ourselves yours yourself yourselves himself hers herself itself theirs
    themselves oneself whom whose whatever whichever whoever such upon unto via among amongst amid regarding
    concerning despite throughout nor because since although though whether whereas yet however therefore thus
    hence cuz t m d ll ve re im ive youre youve theyre theyve weve hes shes thats theres heres aren wasn weren
    didn hasn haven hadn wouldn shouldn couldn ain dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt
    wouldnt shouldnt couldnt aint ok okay guys folks dude basically anyway anyways wondering wondered curious hi
    hello hey thanks thank thx pls plz sorry um uh hmm oh yeah yep yes lol btw fyi imo idk tbh honestly literally
    obviously seriously kinda sorta etc u ur meant happened happening
  weak: >-
    who which when where why how many much can may must need not no cannot without each every all only both still
    again after before more less up down out off one two cant might ought mustn mustnt needs needed needing needn
    wont able unable supposed gonna wanna gotta let lets few fewer several most least lot lots plenty bit enough
    either neither none other others another same always never ever often sometimes usually normally generally
    typically already now soon ago later once even very too quite rather pretty almost nearly maybe perhaps
    probably possibly possible simply else otherwise instead anymore together away back over under well right
    during while until till unless whenever wherever between against through within per like go goes going went
    gone come comes coming came want wants wanted wanting try tries tried trying think thinks thinking thought
    know knows knew known say says said saying guess suppose believe reckon seem seems seemed feel feels felt
    understand understood make makes making made take takes taking took taken put puts putting getting gotten used
    uses told someone somebody something somewhere somehow anyone anybody anything anywhere anytime everyone
    everybody everything everywhere nobody nothing thing things stuff way ways case situation example question
    problem kind sort friend friends buddy mate guy people person wife husband girlfriend boyfriend brother sister
    son daughter kid kids yesterday today tonight tomorrow weekend good bad fine sure true confused unclear cause
    along around toward towards
  denials: not no never cannot none neither nor unless except exception t
  families:
    # Core actions and rulings
    - get got gotten receive obtain gain acquire earn
    - allow permit permission legal permissible eligible
    - forbid forbidden prohibit illegal ban disallow barred
    - must mandatory compulsory required obligatory obliged forced
    - optional voluntary may option
    - need require requirement necessary prerequisite
    - choose chosen pick select decide chose choice decision
    - give given issue place put gave
    - give gave given grant award provide confer
    - take took taken grab collect pick
    - keep kept retain hold held save
    - remove clear lift rid
    - tell told announce declare inform say said notify
    - mistake error incorrect wrong accidentally mistaken mistook oops
    - doubt misprint typo errata error erratum clarification faq
    - forget forgot forgotten miss overlook omit
    - fix correct remedy rectify amend
    - undo takeback rewind retract reverse revert backup
    - change alter modify adjust vary
    - swap exchange switch replace substitute instead
    - cancel negate nullify void counteract annul
    - prevent stop block avoid preclude
    - ignore disregard waive exempt bypass
    - skip pass forgo decline miss
    - refuse decline reject deny
    - agree accept consent approve consensus
    - use utilize employ apply
    - activate trigger invoke proc
    - perform execute conduct resolve resolution undertake
    - try tried attempt
    - check test verify confirm
    - affect effect influence impact
    - help assist aid support
    - repeat again redo retry
    - continue resume proceed ongoing
    - stop halt cease
    - wait delay postpone defer pause
    - stay remain leave left
    # Turns and timing
    - start begin first began begun initial
    - end finish last final conclude conclusion
    - finish complete fulfil fulfill accomplish achieve
    - setup prepare preparation arrange layout
    - phase step stage segment
    - order sequence priority initiative
    - next following subsequent successive
    - before prior previous earlier preceding beforehand
    - after afterwards later subsequently
    - during while whilst mid middle
    - immediately instant straightaway now promptly
    - simultaneous together concurrent same
    - interrupt react response respond interject
    - consecutive successive row succession
    - counterclockwise anticlockwise right
    - active current phasing acting
    - permanent forever persistent lasting indefinitely
    - temporary expire lapse briefly
    - extra additional another further more
    - exhaust tap spent tired fatigue
    - ready refresh untap reset unexhaust
    - upkeep maintenance maintain cleanup
    # Questions, amounts and limits
    - long duration time minute hour length
    - far distance range away reach
    - cost pay spend paid spent price expend expenditure fee
    - many number amount quantity count
    - big large size huge
    - fast quick speed rapid
    - age old young youngest oldest
    - limit maximum max cap
    - limit restrict constraint
    - minimum min least fewest lowest smallest
    - most highest greatest largest biggest majority
    - unlimited infinite limitless endless unrestricted
    - above over beyond exceed higher greater
    - below under lower less fewer
    - equal tie same exactly
    - same identical duplicate copy match
    - different distinct unique separate
    - enough sufficient afford adequate
    - insufficient lack shortage short shortfall
    - empty run ran out exhausted depleted
    - leftover remaining remainder unused unspent excess surplus spare
    - all every entire whole full
    - add bonus plus
    - subtract penalty minus deduct
    - increase raise boost buff rise improve
    - reduce reduction decrease lower lessen debuff
    - modifier drm mod adjustment shift
    - total sum combined overall altogether
    - stack cumulative accumulate additive
    - calculate compute determine count tally math
    - divide division split share distribute
    - except exception unless exclude
    - include contain comprise consist inclusive
    - normal usual standard regular default basic ordinary
    - override precedence supersede overrule contradict conflict
    # Winning and scoring
    - win won winner victory victorious beat
    - lose loss lost losses casualty
    - lose lost loser defeat beaten
    - tie tied tying draw drawn tiebreak tiebreaker stalemate
    - score point vp vps pts
    - goal objective aim mission purpose
    - concede concession resign surrender forfeit quit
    - fail failure unsuccessful botch fumble
    - pass succeed success successful
    - reward prize award payout
    - result outcome consequence
    - rank standings ranking placing leaderboard
    # Cards
    - draw drew drawn take pick
    - deck pile library stock talon
    - discard dump ditch toss throw bin
    - trash exile banish scrap remove
    - shuffle reshuffle mix randomize
    - deal dealt distribute redeal misdeal
    - hand hold held
    - play lay laid cast
    - refill replenish restock replace
    - bottom underneath beneath under
    - flip invert reverse overturn
    - facedown hidden concealed down
    - faceup visible open public
    - hide hidden secret hid conceal private
    - reveal show shown disclose expose uncover
    - look peek inspect examine view see
    - search find found seek fetch tutor
    - suit color colour
    - trump ruff overtrump
    - wild wildcard joker
    - meld set combination combo
    - bid bidder auction outbid
    - bet wager stake ante gamble
    - bluff lie lying deceive
    - attach equip wear worn wield
    - ability power skill talent capability
    - symbol icon pictogram logo
    - type kind category class sort
    # Dice and components
    - roll throw threw thrown toss
    - die dice d6 2d6 d10 d20
    - cocked crooked tilted askew
    - random chance luck lottery
    - natural unmodified raw nat
    - critical crit
    - unit counter
    - piece pawn figure meeple miniature mini model figurine
    - token marker chit chip counter cube disc
    - board map mapboard gameboard battlefield
    - space square hex hexagon cell spot
    - area region zone territory province sector
    - table chart crt matrix
    - track gauge meter dial scale
    - supply pool bank reserve stockpile
    - component contents material box
    - record write wrote written note log
    - rulebook manual booklet instructions
    - variant optional alternative mode
    - expansion addon supplement module
    - beginner novice newbie introductory tutorial
    # Position and movement
    - move movement moving march walk travel
    - mp mps movement allowance
    - stationary still static standing motionless immobile
    - adjacent next neighbor neighbour beside adjoining touching bordering adjacency
    - near close nearby closest nearest proximity
    - connect link contiguous join chain
    - edge border boundary perimeter hexside
    - center centre middle central
    - enter entry entrance arrive
    - exit leave left depart offboard offmap
    - cross through across traverse
    - jump leap hop vault
    - climb ascend uphill upslope
    - fall fell fallen drop descend
    - push shove displace bump knockback
    - run ran sprint dash rush
    - forward ahead advance front frontal
    - behind rear back backward
    - flank side sideways lateral outflank
    - facing direction orientation pivot rotate
    - path route way course
    - occupy occupant occupation garrison
    - empty vacant unoccupied free open
    - block obstruct obstacle impassable barrier
    - surround encircle enclose trapped
    - measure ruler tape inch cm
    # Economy and control
    - buy bought purchase acquire
    - sell sold sale
    - trade exchange swap barter
    - money coin gold cash currency funds dollar credit
    - resource goods commodity material
    - income revenue earnings salary profit
    - loan borrow lend lent debt owe
    - bankrupt broke insolvent bankruptcy
    - discount cheap rebate reduction
    - worth value
    - build built construct erect
    - upgrade improve promote enhance level
    - produce production harvest yield output
    - recruit hire enlist muster levy
    - steal stole stolen rob theft thief
    - control own possess belong ownership
    - capture seize conquer conquest take
    - store storage inventory capacity
    - assign allocate allot designate
    - food feed fed eat ate starve
    - negotiate bargain deal promise diplomacy
    - vote ballot elect poll
    # People and tournaments
    - player participant competitor contestant person people
    - enemy opponent opposing foe hostile rival adversary
    - friendly ally allied alliance
    - team teammate partner partnership side
    - neutral unaligned unowned uncontrolled
    - solo solitaire alone singleplayer
    - bot ai automa automated dummy
    - cooperative coop cooperate collaborative
    - referee judge umpire arbiter official ref director
    - gm dm gamemaster narrator referee
    - penalty punish sanction infraction violation foul offence offense
    - cheat dishonest fraud collude collusion
    - disqualify disqualification dq expel eject kicked
    - warn caution reprimand
    - appeal dispute protest complain complaint disagree argue
    - late tardy tardiness absent absence
    - clock timer timeout overtime
    - slow stall delay dawdle
    - tournament tourney event competition championship
    - talk speak spoke discuss communicate chat
    - advice advise hint coach clue tip
    - spectator observer bystander audience watch
    - phone mobile cellphone smartphone device electronic
    - rude insult abuse unsporting unsportsmanlike misconduct swear
    - break pause rest toilet bathroom restroom
    # Combat
    - attack assault offensive strike struck
    - combat battle fight fought engage clash
    - melee brawl cc hth charge
    - fire shoot shot shooting gunfire
    - defend defence defense defender defensive
    - hit strike struck impact
    - target aim victim
    - eliminate destroy kill dead destruction death slain died
    - damage wound hurt injure injury harm dmg
    - health hp life lives hitpoints vitality
    - heal cure recover restore regain regenerate
    - repair fix mend rebuild refit
    - revive resurrect respawn reanimate
    - retreat withdraw withdrew withdrawn fallback disengage
    - rout flee fled escape panic
    - pursue pursuit chase follow
    - morale courage bravery fear nerve
    - rally regroup reorganize recover
    - disrupt disorder disorganized shaken demoralized broken
    - pin suppress immobilize stuck
    - stun unconscious incapacitated dazed ko
    - strength strong power factor firepower str
    - odds ratio proportion
    - protect shield guard cover shelter
    - immune immunity invulnerable resist unaffected
    - dodge evade evasion parry
    - ambush surprise sneak stealth
    - overwatch opportunity reaction intercept
    - sight see saw seen los visible visibility view
    - spot detect scout recon reconnaissance observe
    - zoc zocs ezoc zone
    - reinforce reserve replacement arrival
    - deploy setup place position
    - prisoner captive pow captured
    # Forces and equipment
    - unit troop squad force army formation
    - infantry soldier foot rifleman footman
    - cavalry horse mounted rider horsemen cav
    - tank armour armor panzer afv
    - gun cannon artillery arty howitzer battery mortar
    - bombard barrage shell bomb airstrike
    - explode explosion explosive blast detonate grenade
    - weapon arms armament weaponry
    - ammo ammunition bullet munitions reload
    - archer bow arrow crossbow missile
    - plane aircraft bomber airplane aeroplane fighter jet air
    - fly flown flies flight flew flying
    - flak aa antiaircraft
    - paratrooper parachute airborne paradrop airdrop
    - ship boat vessel naval navy fleet warship
    - submarine sub uboat
    - sink sank sunk sunken wreck
    - vehicle truck lorry car motorized mechanized
    - transport carry carried cargo passenger haul
    - embark load board mount aboard
    - disembark unload dismount debark land
    - invade invasion amphibious landing beachhead
    - leader commander general officer hq headquarters
    - supply supplied unsupplied oos logistics isolated
    - fuel gas petrol gasoline oil
    - fort fortify fortification fortress bunker stronghold castle pillbox
    - trench entrench dig dug foxhole
    - mine minefield landmine trap
    - siege besiege blockade
    # Terrain and weather
    - terrain ground landscape scenery
    - forest woods tree woodland jungle
    - hill elevation height high slope ridge mountain
    - river stream creek brook canal ford
    - sea ocean water lake
    - coast shore beach
    - port harbor harbour dock
    - swamp marsh bog wetland fen
    - road highway street trail
    - rail railway railroad train
    - city town village urban settlement
    - wall fence hedge barricade
    - weather rain snow storm mud wind
    - night dark darkness nighttime
    - smoke fog mist obscured
    - burn burnt fire flame blaze ignite
    # Role-playing and magic
    - magic spell sorcery magical cast
    - wizard mage sorcerer caster spellcaster
    - character hero pc adventurer
    - monster creature beast mob npc minion
    - item equipment gear object
    - treasure loot plunder booty
    - experience xp exp level
    - stat attribute characteristic trait
    - weight heavy encumbrance encumbered burden
    # Numbers
    - zero 0 none nothing nil
    - one 1 single once
    - two 2 pair both couple
    - twice again second
    - double twice x2 2x
    - half halve halved
    - three 3 triple thrice
    - four 4 quadruple
    - five 5
    - six 6
    - seven 7
    - eight 8
    - nine 9
    - ten 10
    - twelve 12 dozen
    - first 1st
    - second 2nd
    - third 3rd
