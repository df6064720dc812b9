strings:
  pages:
    glossary:
      title: Glossario
      description: I termini del gioco in tutte le lingue, con i falsi amici.
  search:
    names:
      glossary: dizionario, termini, traduzione
  terms:
    letters: Iniziali
    falseFriend: Falso amico
