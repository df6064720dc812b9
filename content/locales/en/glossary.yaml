strings:
  pages:
    glossary:
      title: Glossary
      description: The game’s terms in every language, with their false friends.
  search:
    names:
      glossary: dictionary, terms, translation
  terms:
    letters: First letters
    falseFriend: False friend
