import { expect, test } from "./fixtures";
import { Learner } from "./learner";

for (const wasm of [true, false]) {
  test.describe(wasm ? "with the wasm" : "without the wasm", () => {
    test.use({ javaScriptEnabled: wasm });

    test("a shared tablet: register, sign out, play as a guest, merge, recover", async ({ page, server, refusals }) => {
      refusals.push("401");
      const learner = new Learner(page, server, { wasm });
      const name = page.getByRole("heading", { level: 1 });
      const answered = page.locator(".figures dd").nth(1);
      const giveUpOnce = async () => {
        await learner.open("/practice");
        await learner.press("Start");
        await learner.giveUp();
        await page.locator(".verdict").waitFor();
        await learner.open("/me");
      };

      await giveUpOnce();
      await learner.press("Sign up");
      await learner.type("username", "Zoë");
      await learner.type("password", "three random words");
      await learner.press("Make my account");
      const code = await page.locator(".recovery-code").textContent();
      await learner.press("I have saved it");
      await expect(name).toHaveText("Zoë");
      await expect(answered).toHaveText("1");

      await learner.press("Settings");
      await learner.press(/^Sign out$/);
      await expect(name).toHaveText("Playing as a guest");
      await expect(answered).toHaveText("0");
      await giveUpOnce();
      await learner.press("Sign in");
      await learner.type("username", "ZOË");
      await learner.type("password", "not my password");
      await learner.choose("merge", "true");
      await learner.press("Sign in");
      await expect(page.getByRole("alert")).toContainText("don’t match");
      await expect(page.locator("[name=username]")).toHaveValue("ZOË");
      await learner.type("password", "three random words");
      await learner.press("Sign in");
      await expect(answered).toHaveText("2");

      await learner.press("Settings");
      await learner.press("Sign out everywhere");
      await expect(name).toHaveText("Playing as a guest");
      await learner.open("/recover");
      await learner.type("username", "zoë");
      await learner.type("code", code.toLowerCase().replaceAll("-", " "));
      await learner.type("password", "four new random words");
      await learner.press("Set my password");
      await expect(page.locator(".recovery-code")).not.toHaveText(code);
      await learner.press("I have saved it");
      await expect(name).toHaveText("Zoë");
    });

    test("the school year is kept, and can be unset", async ({ page, server }) => {
      const learner = new Learner(page, server, { wasm });
      for (const [year, hint] of [["9", "up to Year 9"], ["", "ages 12 to 16"]]) {
        await learner.open("/settings");
        await page.locator("#year").selectOption(year);
        await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), learner.press("Save")]);
        await learner.open("/practice");
        await expect(page.getByText(hint)).toBeVisible();
      }
    });
  });
}
