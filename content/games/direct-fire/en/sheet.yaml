sheet:
  sections:
    opportunity: Opportunity fire, pins and activation
  target:
    title: 1. Target
    text: It must be in line of sight and within the firer’s maximum range.
  range:
    title: 2. Range
    text: Count the hexes, including the target’s but not the firer’s.
  hit:
    title: 3. Hit
    text: Roll two dice. Each must be higher than the range.
  loss:
    title: 4. Loss
    text: After a hit, add the same dice. They must reach the range plus the defence, the green number now showing.
  opportunity-fire:
    title: Opportunity fire
    text: A unit may fire once for each hex that an enemy enters in its range and sight. After a miss, the enemy may move on.
  stacks:
    title: Stacks
    text: When a stack moves together, the firer picks one unit of it. The others may move on.
  pinned:
    title: Pins
    text: Any hit pins a moving unit and ends its move. Remove all pins when the next activation starts.
  not-moving:
    title: A target that is not moving
    text: Ignore the pin. Only a loss matters.
  own-activation:
    title: In your own activation
    text: Each unit may fire once. It may move and then fire, but never move after firing.
  who-may-fire:
    title: Who may fire
    text: Pinned and spent units may still fire.
