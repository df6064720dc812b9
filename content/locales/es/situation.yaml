strings:
  situation:
    leftOut: 'No se ha entendido, y no cuenta:'
    assumed: 'Se supone: {{list}}'
    nothingElse: ningún otro modificador
    quoted: «{{text}}»
    why:
      howMany: falta su cifra
      which: ¿cuál?
      whose: ¿de quién, y de todas?
      clash: choca con lo demás
      range: fuera de los límites
      idle: aquí no se aplica
      die: no es una tirada de esta tabla
      eachDie: indica cada dado
    words:
      against: contra vs v versus frente
      to: a
      and: y e luego después &
      or: o u
      without: sin no ni ningún ninguna
      attacked: atacado atacada atacados atacadas asaltado asaltada
      doubting: >-
        desde mi mis nuestro nuestra propio propia yo estoy estamos atacante atacantes tirador algunas algunos alguna mitad parte menor pequeña
      roll: >-
        saqué saco saca sacó sacado sacando sacamos sale salen salió salieron salido tiro tiré tira
        tiró tirado tirada tiradas dado dados
      double: doble dobles
      minus: menos
      left: izquierda
      attack: ataque ataco ataca atacamos atacan atacando atacante atq
      defence: defensa defiende defiendo defienden defensor def
      modifier: drm mod modificador modificadores
      shift: shift desplazamiento desplazamientos
      asking: >-
        qué cómo cuál cuáles cuándo cuánto cuánta cuántos cuántas quién dónde puedo puede pueden
        debo
      comparing: si encima debajo regla reglas paso
      filler: >-
        tras detrás través cruzando puntos punto factores fuerza proporción resultado probabilidades
        columna tabla objetivo unidad unidades enemigo hex derecha
      contrary: intacto abajo asterisco estrella adyacente propio varios
      numbers: >-
        cero, un uno una primer primero, dos segundo, tres tercer tercero, cuatro, cinco, seis,
        siete, ocho, nueve, diez, once, doce
