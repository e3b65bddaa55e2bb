// The page's own words. The engine's are in its locale files.

import type { Lang } from "./protocol";

const english = {
  otherLang: "Português",
  games: "Games",
  prompt: "Prompt",
  homework: "Homework",
  close: "Close",
  loading: "Loading…",
  working: "Still working…",
  stop: "Stop",
  stopped: "Stopped. What had not been saved was dropped.",
  reload: "Reload",
  update: "A new version of perim is ready.",
  notLoaded:
    "perim could not be loaded. Check your connection, and that your browser is up to date.",
  broken: "perim ran into a fault, or out of memory. Your campaign is as it was before this step.",
  storageFull:
    "This browser has no room left, so that step was not taken. Your campaign is as it was: download it, and free some space.",
  storageFailed:
    "This browser could not store that step, so it was not taken. Your campaign is as it was: download it, and reload the page.",
  storageDenied:
    "This browser does not let the page store anything. You can play, but download your campaign before you close the tab.",

  headline: "A rock tour, a dungeon, a tournament and a market. Pick one.",
  subhead: "Games, puzzles and a homework judge, with nothing to install. Every move is saved.",
  play: "Play",
  goOn: "Go on",
  todaysChallenge: "Today's challenge",
  promptAbout: "Type commands to all 18 modules, with Tab, history and undo.",
  homeworkAbout: "Drop in a Python program, and see the smallest input that it gets wrong.",
  campaign: "Your campaign",
  campaignAbout:
    "It lives in this browser alone. Download it to keep a copy, or to go on in the installed perim.",
  download: "Download",
  upload: "Upload",
  nothingToDownload: "There is no campaign yet. Play something first.",
  tooLarge: (name: string, mib: number) => `${name} is over the limit of ${mib} MiB.`,
  unreadable: (name: string) => `${name} could not be read. If it is a folder, zip it first.`,
  licences: "Licences",

  challenge: (code: string) => `Challenge “${code}”`,
  challengeAbout:
    "Everyone with this code gets the same game, with no undo and no hints. Your own game waits until it is over.",
  startChallenge: "Start the challenge",
  noSuchPage: "This link leads nowhere. It may have been cut short.",
  toGames: "See the games",
  back: "Back",
  screen: "The game",
  controls: "Controls",
  answer: "Your answer",
  share: "Share",
  linkCopied: "The link was copied. Whoever opens it can watch your run.",
  link: "The link to your run",
  tryIt: "Try it yourself",

  replies: "Replies",
  command: "Command",
  run: "Run",
  previousLine: "Previous line",
  cut: "Only the last lines are shown.",

  checkTitle: "Check your homework",
  checkAbout:
    "perim talks to your Python program on 100 cases. Greetings, prompts and menus are fine. Nothing leaves your device.",
  exercise: "Exercise",
  openZip: "Open a tutor's zip",
  checked: (what: string) => `What is checked: ${what}.`,
  zipAbout: "From your tutor's zip.",
  program: "Your program",
  openProgram: "Open a .py file",
  pasteHere: "Paste your Python program here, or drop its file.",
  timeLimit: "Seconds for each case",
  check: "Check",
  onlyPython: (name: string) =>
    `${name} is neither a Python program nor an exercise's zip. The installed perim also takes C, C++ and Java.`,
  startingPython: "Starting Python. The first time, this downloads about 9 MB…",
  trying: (done: number, all: number) => `Case ${done} of ${all}…`,
  shrinking: "It failed. Looking for a smaller case…",
  checkStopped: "Stopped.",
  pythonNotLoaded:
    "Python could not be started. It needs a connection the first time; then reload the page.",
  hung: (seconds: number) =>
    `Too slow: one step of the program took more than ${seconds} s, so it was stopped.`,
  hungHint: "Look for a huge number, list or range. This is what it was given:",
};

const portuguese: typeof english = {
  otherLang: "English",
  games: "Jogos",
  prompt: "Prompt",
  homework: "Exercícios",
  close: "Fechar",
  loading: "Carregando…",
  working: "Ainda trabalhando…",
  stop: "Parar",
  stopped: "Interrompido. O que ainda não estava salvo foi descartado.",
  reload: "Recarregar",
  update: "Uma nova versão do perim está pronta.",
  notLoaded:
    "Não foi possível carregar o perim. Confira a conexão, e se o navegador está atualizado.",
  broken: "O perim teve uma falha, ou ficou sem memória. Sua campanha está como antes deste passo.",
  storageFull:
    "Este navegador está sem espaço, então esse passo não valeu. Sua campanha está como antes: baixe-a e libere espaço.",
  storageFailed:
    "Este navegador não conseguiu guardar esse passo, então ele não valeu. Sua campanha está como antes: baixe-a e recarregue a página.",
  storageDenied:
    "Este navegador não deixa a página guardar nada. Dá para jogar, mas baixe a campanha antes de fechar a aba.",

  headline: "Uma turnê de rock, uma masmorra, um torneio e uma feira. Escolha o seu.",
  subhead:
    "Jogos, quebra-cabeças e um corretor de exercícios, sem instalar nada. Toda jogada fica salva.",
  play: "Jogar",
  goOn: "Continuar",
  todaysChallenge: "Desafio de hoje",
  promptAbout: "Digite comandos para os 18 módulos, com Tab, histórico e desfazer.",
  homeworkAbout: "Solte aqui um programa em Python e veja a menor entrada em que ele erra.",
  campaign: "Sua campanha",
  campaignAbout:
    "Ela fica só neste navegador. Baixe-a para ter uma cópia, ou para continuar no perim instalado.",
  download: "Baixar",
  upload: "Enviar",
  nothingToDownload: "Ainda não há campanha. Jogue alguma coisa primeiro.",
  tooLarge: (name, mib) => `${name} passa do limite de ${mib} MiB.`,
  unreadable: (name) => `Não foi possível ler ${name}. Se for uma pasta, compacte-a antes.`,
  licences: "Licenças",

  challenge: (code) => `Desafio “${code}”`,
  challengeAbout:
    "Todo mundo com este código joga a mesma partida, sem desfazer e sem dicas. O seu próprio jogo fica esperando até o fim.",
  startChallenge: "Começar o desafio",
  noSuchPage: "Este link não leva a lugar nenhum. Talvez tenha sido cortado.",
  toGames: "Ver os jogos",
  back: "Voltar",
  screen: "O jogo",
  controls: "Controles",
  answer: "Sua resposta",
  share: "Compartilhar",
  linkCopied: "Link copiado. Quem abrir vai poder assistir à sua partida.",
  link: "O link da sua partida",
  tryIt: "Tente você também",

  replies: "Respostas",
  command: "Comando",
  run: "Executar",
  previousLine: "Linha anterior",
  cut: "Só as últimas linhas aparecem.",

  checkTitle: "Confira seu exercício",
  checkAbout:
    "O perim conversa com seu programa em Python em 100 casos. Pode ter saudação, perguntas e menu. Nada sai do seu aparelho.",
  exercise: "Exercício",
  openZip: "Abrir o zip do professor",
  checked: (what) => `O que é conferido: ${what}.`,
  zipAbout: "Vem do zip do professor.",
  program: "Seu programa",
  openProgram: "Abrir um arquivo .py",
  pasteHere: "Cole aqui seu programa em Python, ou arraste o arquivo.",
  timeLimit: "Segundos para cada caso",
  check: "Conferir",
  onlyPython: (name) =>
    `${name} não é um programa em Python nem o zip de um exercício. O perim instalado também aceita C, C++ e Java.`,
  startingPython: "Iniciando o Python. Na primeira vez, são baixados uns 9 MB…",
  trying: (done, all) => `Caso ${done} de ${all}…`,
  shrinking: "Falhou. Procurando um caso menor…",
  checkStopped: "Interrompido.",
  pythonNotLoaded:
    "Não foi possível iniciar o Python. Na primeira vez ele precisa de conexão; depois, recarregue a página.",
  hung: (seconds) =>
    `Lento demais: um único passo do programa levou mais de ${seconds} s, e ele foi interrompido.`,
  hungHint: "Procure um número, uma lista ou um range enorme. A entrada era esta:",
};

export let lang: Lang = "en";
export let text = english;

/** Fires `langchange` on the document if it is another. */
export function setLang(next: Lang): void {
  if (next === lang) return;
  [lang, text] = [next, next === "en" ? english : portuguese];
  document.documentElement.lang = lang;
  document.dispatchEvent(new Event("langchange"));
}

const preferred = navigator.languages.find((tag) => /^(en|pt)\b/i.test(tag));
if (preferred?.toLowerCase().startsWith("pt")) setLang("pt-BR");
