# Stories for puzzles on a part of an island, taken in turn. The Swedish and German are model-made.
- en: The ship's parrot has flown off with the captain's golden spoon. Where did she hide it?
  sv: Skeppets papegoja har flugit iväg med kaptenens guldsked. Var har hon gömt den?
  de: Der Schiffspapagei ist mit dem goldenen Löffel des Kapitäns davongeflogen. Wo hat er ihn versteckt?
- en: An old turtle buried a pearl a hundred years ago, and has forgotten where. Can you help her?
  sv: En gammal sköldpadda grävde ner en pärla för hundra år sedan och har glömt var. Kan du hjälpa henne?
  de: Eine alte Schildkröte hat vor hundert Jahren eine Perle vergraben und vergessen, wo. Hilfst du ihr?
- en: A bottle has washed ashore with these clues in it. Find the chest before the tide comes in!
  sv: En flaska med de här ledtrådarna har flutit i land. Hitta kistan innan tidvattnet kommer!
  de: Eine Flasche mit diesen Hinweisen wurde angespült. Finde die Truhe, bevor die Flut kommt!
- en: The monkeys have taken the cook's birthday cake. Find it while there is still some left!
  sv: Aporna har tagit kockens födelsedagstårta. Hitta den medan det finns något kvar!
  de: Die Affen haben den Geburtstagskuchen des Kochs stibitzt. Finde ihn, solange noch etwas übrig ist!
- en: A little crab has lost the key to his sandcastle, and it is nearly bedtime. Where can it be?
  sv: En liten krabba har tappat nyckeln till sitt sandslott, och snart är det läggdags. Var kan den vara?
  de: Eine kleine Krabbe hat den Schlüssel zu ihrer Sandburg verloren, und bald ist Schlafenszeit. Wo ist er nur?
- en: Last night a star fell on the island. Whoever digs it up may make a wish.
  sv: I natt föll en stjärna ner på ön. Den som gräver upp den får önska sig något.
  de: Letzte Nacht ist ein Stern auf die Insel gefallen. Wer ihn ausgräbt, darf sich etwas wünschen.
