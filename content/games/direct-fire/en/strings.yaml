title: Direct Fire
summary: Tanks and guns on a hex map. Two dice to hit, pin and destroy, with a worked example.
groups: { target: Target }
inputs:
  range: { label: Range, hint: 'In hexes: count the target’s and not the firer’s.' }
  defence: { label: Defence, hint: The green number now showing on the target. }
  pinned: { label: Pinned }
  moving: { label: Moving }
  spent: { label: Already spent }
modifiers:
  range: { label: Range, rule: 'Each hex to the target, counting its hex and not the firer’s' }
  defence: { label: Defence, rule: Each point of the green number now showing on the target }
names: { miss: Miss, hit: Hit, loss: Loss }
legend:
  miss: At least one die is not above the range. Nothing happens.
  hit: Both dice are above the range, but their total is below defence plus range. A moving target is pinned.
  loss: A hit whose total is at least defence plus range. A fresh target flips to spent, and is pinned if moving; a spent one is eliminated.
orders:
  unharmed: The target is unharmed.
  no-loss: The target takes no loss.
  pinned: It is pinned and its move ends.
  pin-ignored: It is not moving, so the pin is ignored.
  flip: The target flips to its spent side.
  eliminated: The target was already spent and is eliminated.
meanings:
  pinned: Is pinned
  flip: Flips to spent
  eliminated: Is eliminated
resolver: { next: Next shot }
followUps: { closer: One hex closer }
notes:
  one-shot:
    title: Each unit fires once in its own activation
    text: The sheet limits the German player, who has one unit, to one shot, yet two Soviet units fire in a single activation. We read the limit as one shot for each unit.
  pins-off:
    title: Pins come off when the next activation starts
    text: The sheet removes every pin marker as the German activation opens, but states no general rule. We do the same at the start of every activation.
  spent-gun-defence:
    title: The example uses 5 as a stand-in for the spent gun’s defence
    text: The sheet does not give that number, so step H reuses the gun’s fresh defence. The roll of 12 at range 3 eliminates the gun with any defence up to 9.
  maps:
    title: The example’s maps are lost
    text: Only the text of the sheet survives in our copy. Our map is a reconstruction that fits the ranges it gives.
  spent-defence:
    title: The defence of a spent side is not on the sheet
    text: The sheet gives defence numbers for fresh units only. Use the green number now showing on the counter.
  terrain-effects:
    title: Terrain effects are not on the sheet
    text: The example is fought over open ground. It mentions blocking terrain, but not which terrain blocks sight or whether any protects a target. See the game’s rulebook.
  soviet-ranges:
    title: The Soviet units’ maximum ranges are not on the sheet
    text: The example shows only that the anti-tank gun and the T-34 reach at least 3 hexes, and that the KV-2 does not reach 4. Take the figures from your own game.
tables:
  fire: { name: Firing, rows: Lower die − range, columns: Total − range − defence }
