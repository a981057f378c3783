import { catalogue } from "./catalogue.js";

export const t = catalogue({
  title: "How to play",
  got_it: "Got it!",
  flip: "Flip",
  flip_more: "Take turns. Win all the cards.",
  double: "Same fruit? SLAP!",
  double_more: "The fastest hand takes the pile.",
  sandwich: "One between? SLAP!",
  sandwich_more: "A sandwich counts too.",
  lead: "One of you sets the scene",
  lead_more: "Read it out loud.",
  answer: "The rest answer",
  answer_more: "Play your funniest card, in secret.",
  pick: "The favourite wins",
  pick_more: "Each win is a point.",
});
