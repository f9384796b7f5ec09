// Pairs the players in the JSON file named first with tournament-pairings, and prints the matches.
import { readFileSync } from "node:fs";
import { Swiss } from "tournament-pairings";

/** @type {{id: string, score: number, avoid: string[], receivedBye: boolean}[]} */
const players = JSON.parse(readFileSync(process.argv[2], "utf8"));
console.log(JSON.stringify(Swiss(players, 6)));
