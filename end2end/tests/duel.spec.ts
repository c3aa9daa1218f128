import { expect, test } from "./fixtures";
import { Learner } from "./learner";

const heading = (page) => page.getByRole("heading", { level: 1 });
const progress = (page) => page.locator(".race .meter strong");

async function startDuel(host, guest) {
  await host.open("/compete");
  await host.press("Start a duel");
  await host.choose("subject", "history");
  await host.page.locator("[name=passages]").selectOption("3");
  await host.press("Invite a rival");
  await guest.open(await host.page.locator(".shareable").textContent());
  await guest.press("Accept");
  await host.press("I’m ready");
  await expect(host.page.getByText("It starts as soon as your rival is ready.")).toBeVisible();
  await guest.press("I’m ready");
  await expect(progress(host.page)).toHaveText(["0/3", "0/3"]);
}

/** Fills in the right answer, and returns the button that sends it. */
async function solve(player) {
  const challenge = await player.current();
  if (challenge.key) await player.fillIn(challenge);
  return player.page.getByRole("button", { name: challenge.key ? "Mark it" : "No mistake" });
}

test("a duel survives a reload, 20 seconds offline, a double tap and a restart", async ({ page, server, phone, refusals }) => {
  test.slow();
  refusals.push("net::ERR_");
  const [host, guest] = [new Learner(page, server), new Learner(await phone(), server)];
  // This phone's clock is ten minutes fast.
  await guest.page.addInitScript((real = Date.now) => (Date.now = () => real() + 600_000));
  await startDuel(host, guest);
  const [started, allowed] = [performance.now(), await host.secondsLeft()];
  let outage = 0;
  const expectRightTime = async (player) => {
    const drift = async () => Math.abs((await player.secondsLeft()) - allowed + (performance.now() - started - outage) / 1000);
    await expect.poll(drift).toBeLessThan(4);
  };
  await expectRightTime(guest);
  expect((await guest.current()).lines).toEqual((await host.current()).lines);

  await (await solve(host)).evaluate((button) => [button.click(), button.click()]);
  await expect(progress(guest.page)).toHaveText(["0/3", "1/3"]);
  await page.reload();
  await expect(progress(page)).toHaveText(["1/3", "0/3"]);
  await page.waitForSelector("body[data-hydrated]");

  const send = await solve(host);
  await page.context().setOffline(true);
  await send.tap();
  await expect(page.getByText("No connection.")).toBeVisible();
  await page.waitForTimeout(20_000);
  await page.context().setOffline(false);
  await expect(progress(page)).toHaveText(["2/3", "0/3"]);
  await expectRightTime(host);

  const stopped = performance.now();
  await server.stop();
  await page.waitForTimeout(10_000);
  await server.start();
  outage = performance.now() - stopped;
  await Promise.all([host, guest].map(expectRightTime));

  await (await solve(host)).tap();
  await expect(heading(page)).toHaveText("All handed in");
  for (const done of [0, 1, 2]) {
    await expect(progress(guest.page).first()).toHaveText(`${done}/3`);
    await guest.giveUp();
  }
  await expect(heading(page)).toHaveText("You won.");
  await expect(guest.page.locator(".total td")).toHaveText(["0.00", "1.00"]);
  expect(server.query("SELECT COUNT(*) FROM attempts")).toBe(6);

  await guest.press("Rematch");
  await host.press("A rematch is waiting");
  await expect(heading(page)).toHaveText("Ready to duel?");
});

test("a player without the wasm can accept, answer and forfeit", async ({ page, server, phone }) => {
  const [host, guest] = [new Learner(page, server), new Learner(await phone({ javaScriptEnabled: false }), server, { wasm: false })];
  await startDuel(host, guest);
  await guest.press("No mistake");
  await expect(progress(guest.page)).toHaveText(["1/3", "0/3"]);
  await guest.unfold("Forfeit");
  await guest.press("Forfeit. Your rival wins");
  await expect(heading(page)).toHaveText("You won, by forfeit.");
  await guest.page.locator(".side-by-side a").tap();
  await expect(guest.page.locator(".marks")).toBeVisible();
});
