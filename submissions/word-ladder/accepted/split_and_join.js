// Splits and joins the word for each change, and asks two Sets about it: the usual way, and sound.
const ladderLength = (beginWord, endWord, wordList) => {
  const words = new Set(wordList);
  const seen = new Set([beginWord]);
  let level = [beginWord];
  for (let length = 1; level.length; length++) {
    if (level.includes(endWord)) return length;
    const next = [];
    for (const word of level) {
      for (const at in word) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const letters = word.split("");
          letters[at] = letter;
          const changed = letters.join("");
          if (!seen.has(changed) && words.has(changed)) {
            seen.add(changed);
            next.push(changed);
          }
        }
      }
    }
    level = next;
  }
  return 0;
};
