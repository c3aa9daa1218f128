// A teacher, from a first visit to a class with pupils in it.

import { expect } from "./fixtures";
import { Learner } from "./learner";

export class Teacher extends Learner {
  /** Leaves the share screen open, and returns the link on it. */
  async makeClass(daily = "off") {
    await this.open("/");
    await this.press("Teach with Errata");
    await this.press("Sign up");
    await this.type("username", "ms-lovelace");
    await this.type("password", "three random words");
    await this.press("Make my account");
    await this.press("I have saved it");
    await this.press("I am a teacher");
    await this.type("name", "8B Maths");
    await this.choose("daily", daily);
    await this.press("Make the class");
    return this.page.locator(".shareable").textContent();
  }

  async pupil(page, link, nickname, options) {
    const pupil = new Learner(page, this.server, options);
    await pupil.open(link);
    await pupil.type("nickname", nickname);
    await pupil.press("Join");
    await expect(page.getByText(`You are in as ${nickname}`)).toBeVisible();
    return pupil;
  }
}
