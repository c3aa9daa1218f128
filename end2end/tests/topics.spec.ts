import { expect, test } from "./fixtures";
import { Learner } from "./learner";

for (const wasm of [true, false]) {
  test.describe(wasm ? "with the wasm" : "without the wasm", () => {
    test.use({ javaScriptEnabled: wasm });

    test("a topic that the subject lacks offers the nearest, and a reveal can be reported", async ({ page, server, refusals }) => {
      refusals.push("404");
      const learner = new Learner(page, server, { wasm });
      await learner.open("/practice");
      await learner.type("typed_topic", "Vikings");
      await learner.press("Start");
      await expect(page.getByRole("alert").first()).toContainText("nothing on “Vikings” in maths");
      await learner.press("instead");
      expect((await learner.current()).topic.id).toBe("medieval");

      await learner.giveUp();
      await page.getByText("Report a problem").tap();
      await learner.type("reason", "Line 2 is wrong too.");
      await learner.press("Send report");
      await expect(page.getByText("Reported, thank you")).toBeVisible();
      await learner.open(page.url());
      await expect(page.getByText("Report a problem")).toBeHidden();
    });
  });
}

test.describe("with a model", () => {
  test.use({ withModel: true });

  test("a typed topic is written, played, and marked live", async ({ page, server }) => {
    const learner = new Learner(page, server);
    await learner.open("/practice");
    await learner.choose("subject", "history");
    await learner.type("typed_topic", "Old volcanoes");
    await learner.press("Start");
    await expect(page.getByRole("status").first()).toContainText("Writing a passage");
    await expect(page.getByText("AI-written")).toBeVisible();

    await learner.fillIn(await learner.skipClean());
    await learner.type("explanation", "Wrong because it is.");
    await learner.press("Mark it");
    await expect(page.locator(".planted ins")).toBeVisible();
    await expect(page.locator(".marks dd")).toHaveText(["Full", "Marking…", "Full"]);
    await learner.expectCaught();
    await expect(page.locator(".verdict .gain")).toContainText("+33");
    await expect(page.getByText("Marked by the AI model test-model")).toBeVisible();
  });
});
