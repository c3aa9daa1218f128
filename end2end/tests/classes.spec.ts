import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { Learner } from "./learner";
import { Teacher } from "./teacher";

const heading = (page) => page.getByRole("heading", { level: 1 });

async function download(learner, name) {
  const [file] = await Promise.all([learner.page.waitForEvent("download"), learner.press(name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** A set of one equation, with a sign error in its second step. */
async function writeSet(teacher, { hold }) {
  await teacher.press("Make a set");
  await teacher.press("Write my own");
  await teacher.type("question", "Solve 5 - 2(x-3) = 3");
  await teacher.type("text", "5 - 2(x-3) = 3\n5 - 2x + 6 = 3\n-2x = -8\nx = 4");
  await expect(teacher.page.locator(".planting .katex")).toHaveCount(4);
  for (const [line, wrong] of [[1, "5 - 2x - 6 = 3"], [2, "-2x = 4"], [3, "x = -2"]]) await teacher.type(`edited[${line}]`, wrong);
  await teacher.page.locator("[name=error_type]").selectOption("sign-error");
  await teacher.type("why", "Minus 2 times minus 3 is plus 6.");
  await teacher.press("Add it to the set");
  await teacher.type("title", "Brackets");
  await teacher.page.locator("[name=hold]").setChecked(hold);
  await teacher.press("Set it for the class");
  await expect(heading(teacher.page)).toHaveText("No answers yet");
}

async function accuse(pupil, line, explanation, fix) {
  await pupil.press("Start");
  await pupil.choose("line", line);
  await pupil.choose("error_type", "sign-error");
  await pupil.type("explanation", explanation);
  await pupil.type("fix", fix);
  await pupil.press("Mark it");
}

test("three pupils join by link and answer, and the map and the CSV agree with what they did", async ({ page, server, phone }) => {
  const teacher = new Teacher(page, server);
  const link = await teacher.makeClass();
  await expect(page.getByText("works only on this computer")).toBeVisible();
  const zoe = await teacher.pupil(await phone(), link, "Zoë");
  const sum = await teacher.pupil(await phone(), link, "=1+1");
  const sam = await teacher.pupil(await phone({ javaScriptEnabled: false }), link, "Sam", { wasm: false });
  await expect(page.locator(".nicknames")).toHaveText("Sam · =1+1 · Zoë");

  await teacher.press("Go to the class");
  await teacher.press("Pupils");
  await teacher.type("names", "Δημήτρης Παππάς\n");
  await teacher.press("Add these names");
  await expect(page.getByText("Added 1 new name.")).toBeVisible();
  await teacher.press("Back from");
  await writeSet(teacher, { hold: false });

  await accuse(zoe, 1, "Two minuses make a plus.", "5-2x+6=3");
  await zoe.expectCaught();
  await accuse(sum, 2, "The 5 went missing.", "-2x=9");
  await sam.page.reload();
  await sam.press("Start");
  await sam.press("No mistake");

  await expect(heading(page)).toHaveText("1 of 3 caught it");
  await expect(page.locator(".crowd strong")).toHaveText(["0%0", "33%The right answer: 1", "33%1", "0%0", "33%1"]);
  await expect(page.locator(".standings li").first()).toHaveText("Δημήτρης ΠαππάςNot started");
  const csv = await download(teacher, "Export CSV");
  expect(csv.name).toBe("8B Maths gradebook.csv");
  expect(csv.bytes.subarray(0, 3).toString("hex")).toBe("efbbbf");
  expect(csv.bytes.toString().split("\r\n").slice(1)).toEqual([",'=1+1,0,0,Done", ",Sam,0,0,Done", ",Zoë,100,100,Done", "Δημήτρης Παππάς,,,,Not started", ""]);

  await page.locator(".pupil-answer", { hasText: "=1+1" }).getByRole("button", { name: "Put on the projector" }).tap();
  await expect(page.getByText("Worth discussing: Step 3")).toBeVisible();
  await teacher.press("Project it");
  await expect(page.locator(".projector")).toContainText("The 5 went missing.");
  await expect(page.locator(".projector")).not.toContainText(/Zoë|=1\+1|Two minuses/);
  await expect(page.locator(".tick")).toBeHidden();
  await teacher.unfold("Show the answer");
  await expect(page.locator(".tick")).toBeVisible();
});

test("held marks reach a phone when they are released, after a restart and an override", async ({ page, server, phone, refusals }) => {
  refusals.push("net::ERR_");
  const teacher = new Teacher(page, server);
  const pupil = await teacher.pupil(await phone(), await teacher.makeClass(), "Kim");
  await teacher.press("Go to the class");
  await writeSet(teacher, { hold: true });
  await accuse(pupil, 1, "Signs.", "5-2x+7=3");
  await expect(heading(pupil.page)).toHaveText("Handed in");
  await server.stop();
  await server.start();

  await teacher.unfold("Change the marks");
  await page.locator("select[name=fix]").selectOption("1");
  await teacher.press("Save these marks");
  await expect(page.locator(".score")).toHaveText("100%Your mark");
  await expect(heading(pupil.page)).toHaveText("Handed in");
  await teacher.press("Release the marks");
  await pupil.expectCaught();
  await expect(pupil.page.getByText("Your teacher gave these marks.")).toBeVisible();
});

test("a class daily is ready at once, and a seat code moves a pupil to another device", async ({ page, server, phone }) => {
  const teacher = new Teacher(page, server);
  const pupil = await teacher.pupil(await phone(), await teacher.makeClass("own"), "Kim");
  await pupil.open("/");
  await expect(pupil.page.locator(".card").first()).toContainText("Maths daily");
  await pupil.press("Start");
  await pupil.giveUp();

  for (const step of ["Go to the class", "Pupils", "Kim", "Make a seat code"]) await teacher.press(step);
  const laptop = new Learner(await phone(), server);
  await laptop.open("/join");
  await laptop.type("code", (await page.locator(".seat-code").textContent()).toLowerCase());
  await laptop.press("Find my class");
  await laptop.press("Take my seat");
  await laptop.press("See marks");
  await expect(laptop.page.locator(".marks")).toBeVisible();

  await teacher.unfold("Remove from the class");
  await teacher.press("Remove. Their work is kept");
  await expect(page.getByText("Removed · 1")).toBeVisible();
});

test("a daily's result is shared by the clipboard, or selected where there is none", async ({ page, server, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const learner = new Learner(page, server);
  await learner.open("/daily/2027-01-03");
  await learner.giveUp();
  await learner.press("Share my result");
  const shared = `Errata No. 3 · History\n❌ It fooled me\nhttp://${server.address}/daily/2027-01-03`;
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);

  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await learner.open("/daily/2027-01-03");
  await learner.press("Share my result");
  expect((await page.evaluate(() => getSelection().toString())).trim()).toBe(shared);
});

test("a learner reads their report, takes it and their data, and deletes everything", async ({ page, server }) => {
  const learner = new Learner(page, server);
  await learner.catchOne("history");
  await learner.open("/me");
  await expect(page.getByText("First catch").locator("..")).toContainText("Earned");
  await learner.press("My report");
  await learner.press("All time");
  await expect(page.locator(".meter", { hasText: "Mistakes caught" })).toContainText("1 of 1");
  expect((await download(learner, "Download as a PDF")).bytes.subarray(0, 4).toString()).toBe("%PDF");

  await learner.open("/settings");
  expect((await download(learner, "Download all of it")).bytes.toString()).toContain("It does not follow.");
  await page.locator("summary", { hasText: "Delete my history" }).tap();
  await learner.press("Delete everything");
  await expect(page.getByText("Nothing yet.")).toBeVisible();
});
