strings:
  pages:
    glossary:
      title: Glosario
      description: Los términos del juego en todos los idiomas, con sus falsos amigos.
  search:
    names:
      glossary: diccionario, términos, traducción
  terms:
    letters: Iniciales
    falseFriend: Falso amigo
