import { expect, test } from "./fixtures";
import { Learner } from "./learner";
import { Teacher } from "./teacher";

class Student extends Learner {
  async onQuestion(position) {
    await expect(this.page.locator("[name=position]")).toHaveValue(String(position));
  }

  async pickRight(position) {
    await this.onQuestion(position);
    const attempt = await this.page.locator(".choices [name=attempt]").inputValue();
    const { answer } = this.server.query("SELECT questions FROM papers WHERE sitting_id = ?", attempt)[position];
    await this.page.locator(".choices .line > .number").nth(answer).tap();
  }

  async answerFrom(first) {
    for (let position = first; position < 10; position++) {
      await this.pickRight(position);
      await this.press("Answer");
    }
  }
}

test("an attempt survives a reload, 20 seconds offline, a double tap and a restart", async ({ page, server, phone, refusals }) => {
  test.slow();
  refusals.push("net::ERR_");
  const teacher = new Teacher(page, server);
  const link = await teacher.makeClass();
  const [zoe, sam] = [await teacher.pupil(await phone(), link, "Zoë"), await teacher.pupil(await phone(), link, "Sam")].map(
    (pupil) => new Student(pupil.page, server),
  );
  for (const step of ["Go to the class", "Contests", "Project the board"]) await teacher.press(step);
  for (const step of ["Class contests", "Start attempt 1 of 3"]) await zoe.press(step);

  await zoe.pickRight(0);
  await zoe.doubleTap();
  await zoe.onQuestion(1);
  await expect(zoe.page.locator(".choices :checked")).toHaveCount(0);
  await expect.poll(() => zoe.secondsLeft()).toBeLessThan(42);
  await zoe.open(zoe.page.url());
  await zoe.pickRight(1);
  expect(await zoe.secondsLeft()).toBeLessThan(43);

  await zoe.page.context().setOffline(true);
  await zoe.press("Answer");
  await zoe.page.waitForTimeout(20_000);
  await zoe.page.context().setOffline(false);
  await zoe.pickRight(2);

  const before = await zoe.secondsLeft();
  await server.stop();
  await zoe.page.waitForTimeout(12_000);
  await server.start();
  await expect.poll(() => zoe.secondsLeft()).toBeGreaterThan(before - 7);
  expect(await zoe.secondsLeft()).toBeLessThanOrEqual(before + 1);
  await zoe.press("Answer");
  await zoe.answerFrom(3);
  await expect(zoe.page.locator(".verdict")).toHaveText("10 out of 10+100 XP");

  for (const step of ["Class contests", "Start attempt 1 of 3"]) await sam.press(step);
  await sam.pickRight(0);
  // What is chosen goes in by itself when time is up.
  await expect(sam.page.locator("[name=position]")).toHaveValue("1", { timeout: 60_000 });
  await sam.unfold("Stop here");
  await sam.press("Stop, and score");
  await expect(page.locator(".board li")).toHaveText(["1Zoë10/10", "2Sam1/10"]);

  await teacher.press("Back from");
  await teacher.unfold("Release the worked answers");
  await teacher.press("End this week now");
  await expect(page.getByText("The week starts with the first attempt.")).toBeVisible();
  await zoe.page.reload();
  await expect(zoe.page.getByText("Right, and your answer")).toHaveCount(10);
});

test("a guest without the wasm competes in a starter cohort, under a generated name", async ({ server, phone }) => {
  const student = new Student(await phone({ javaScriptEnabled: false }), server, { wasm: false });
  await student.open("/compete");
  await student.unfold("Change my year");
  await student.page.locator("[name=curriculum]").selectOption("american");
  for (const step of ["Show my contests", "Grade 8 History", "Mixed", "Start attempt 1 of 3"]) await student.press(step);
  await student.onQuestion(0);
  await student.page.waitForTimeout(5000);
  await student.answerFrom(0);
  await student.press("See the board");
  await expect(student.page.locator(".board li")).toHaveText(/^1\w+ \w+ \(you\)10\/10$/);
});
