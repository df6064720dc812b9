strings:
  marks:
    behind: Nieaktualne
    beside: '[Nieaktualne. Oryginał brzmi teraz: {{original}}]'
    original: 'Oryginał brzmi teraz:'
    withdrawn: Tej zasady nie ma w oryginale.
    numbers:
      0: zer*
      1: jeden, jedna, jedno, jedną, jednego, jednej, jednym, jedynk*
      2: dwa, dwie, dwu, dwóch, dwoma, dwiema, dwój*
      3: trzy, trzech, trzema, trójk*
      4: czter*, czwórk*
      5: pięć, pięci*, piątk*
      6: sześć, sześci*, szóstk*
      7: siedem, siedmi*, siódemk*
      8: osiem, ośmi*, ósemk*
      9: dziewię*, dziewiątk*
      10: dziesię*, dziesiątk*
