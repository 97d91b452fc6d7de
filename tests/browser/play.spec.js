import { button, cli, ends, expect, freeze, openPanel, passes, pieces, playFrom } from "./site.js";
import { saved, seat, slider, test, withoutCountdown } from "./site.js";

const active = (page, value) => expect(seat(page)).toHaveAttribute("data-active", value);
const status = (page, value) => expect(seat(page)).toHaveAttribute("data-status", value);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test.beforeEach(({ page }) => withoutCountdown(page));

test("Enter starts, Escape pauses and resumes, R restarts", async ({ page }) => {
  await freeze(page);
  await page.goto("#/play");
  await status(page, "paused");
  await keys(page, "Enter");
  await active(page, /^[IJLOSTZ] 4 19 north$/);
  await expect(seat(page)).toHaveAttribute("data-agent", "human");
  await keys(page, "Space", "Escape", "Space");
  await status(page, "paused");
  expect(await pieces(seat(page))).toBe(1);
  await keys(page, "Escape");
  await status(page, "running");
  await keys(page, "r");
  expect(await pieces(seat(page))).toBe(0);
});

test("a person clears a line, ends a game, and gets a replay that checks", async ({ page }) => {
  await playFrom(page, "XXX....XXX", "I");
  await keys(page, "Space");
  await expect(seat(page)).toHaveAttribute("data-lines", "1");
  await expect(seat(page)).toContainText("Perfect clear");
  await keys(page, ...Array(20).fill("Space"));
  await expect(page.getByTestId("result")).toContainText("Game over");
  await button(page, "Watch replay").click();
  expect(cli(`stacklab replay '${await saved(page, button(page, "Save replay"))}'`)).toMatchObject({
    lines: 1,
    end: "topped_out",
  });
});

test("a key press is painted in the next frame", async ({ page }) => {
  await playFrom(page, "", "T");
  const pictures = await page.locator("canvas").evaluate(async (canvas) => {
    const next = () => new Promise(requestAnimationFrame).then(() => canvas.toDataURL());
    await next();
    const before = await next();
    document.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
    return [before, await next()];
  });
  expect(pictures[1]).not.toBe(pictures[0]);
});

test("held keys: Right then a tap of Left, and no repeat of turn or drop", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "OTL");
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(400);
  await keys(page, "ArrowLeft");
  await active(page, "O 7 19 north");
  await page.clock.runFor(200);
  await active(page, "O 8 19 north");
  await page.keyboard.up("ArrowRight");
  for (const key of ["Space", "x"]) {
    for (let repeat = 0; repeat < 10; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(200);
    }
    await page.keyboard.up(key);
  }
  await active(page, "T 4 15 east");
  await keys(page, "c", "z");
  await active(page, "L 4 19 west");
});

test("repeat rates of 150 ms and 0 work and survive a reload, as does the game", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "OO");
  for (const [repeat, key, expected] of [
    ["150", "ArrowRight", /^O 7 /],
    ["0", "ArrowLeft", /^O 0 /],
  ]) {
    await button(page, "Handling").click();
    await slider(page, "Repeat").fill(repeat);
    await page.reload();
    await status(page, "paused");
    await keys(page, "Enter");
    await page.keyboard.down(key);
    await page.clock.runFor(repeat === "0" ? 190 : 400);
    await page.keyboard.up(key);
    await active(page, expected);
  }
});

test("leaving the window pauses, with nothing held", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "T");
  await page.keyboard.down("ArrowDown");
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await status(page, "paused");
  await keys(page, "Escape");
  await page.clock.runFor(800);
  await active(page, "T 4 18 north");
});

test("ten minutes in a hidden tab cost nothing", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "T");
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await page.clock.fastForward(600_000);
  await hide(false);
  await status(page, "paused");
  await keys(page, "Enter");
  await page.clock.runFor(500);
  await active(page, "T 4 19 north");
});

for (const hertz of [30, 60, 144]) {
  test(`ten seconds at ${hertz} Hz are ten rows`, async ({ page }) => {
    await page.addInitScript(() => {
      let [now, waiting] = [0, []];
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      window.runFrame = (milliseconds) => {
        now += milliseconds;
        waiting.splice(0).forEach((callback) => callback(now));
      };
    });
    await page.goto("#/play");
    await status(page, "paused");
    await keys(page, "Enter");
    await page.evaluate((hertz) => Array.from({ length: 10 * hertz }, () => window.runFrame(1000 / hertz)), hertz);
    await active(page, /^. 4 9 north$/);
  });
}

test("bound keys never scroll, and browser shortcuts pass", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 300 });
  await playFrom(page, "", "TTTT");
  await keys(page, "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space", "x", "z", "c");
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
  const passed = (init) => document.dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init }));
  expect(await page.evaluate(passed, { code: "KeyR", ctrlKey: true })).toBe(true);
  expect(await pieces(seat(page))).toBe(1);
});

test("keys go to the game after a click, and to a slider after Tab", async ({ page }) => {
  await freeze(page);
  await page.goto("#/play?seed=3");
  await button(page, "Start").click();
  await keys(page, "Space");
  await button(page, "Restart").click();
  await keys(page, "Space");
  expect(await pieces(seat(page))).toBe(1);

  await button(page, "Handling").click();
  await slider(page, "Delay").click();
  const value = Number(await slider(page, "Delay").inputValue());
  await keys(page, "ArrowLeft");
  await active(page, /^. 3 19/);
  await expect(slider(page, "Delay")).toHaveValue(`${value}`);
  await button(page, "Handling").focus();
  await keys(page, "Tab", "ArrowLeft");
  await expect(slider(page, "Delay")).toHaveValue(`${value - 1}`);
  await active(page, /^. 3 19/);
});

test("keys are physical and can be rebound, and the half turn is optional", async ({ page }) => {
  await freeze(page);
  await page.goto("#/play");
  await button(page, "Handling").click();
  await page.getByLabel("Half turn").check();
  await button(page, "C").click();
  await keys(page, "ShiftLeft");
  await playFrom(page, "", "TL");
  // On a QWERTZ keyboard with Caps Lock on, the key left of X says "Y".
  await page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", key: "Y" })));
  await active(page, "T 4 19 west");
  await keys(page, "c", "a");
  await active(page, "T 4 19 east");
  await keys(page, "ShiftLeft");
  await active(page, "L 4 19 north");
});

test("a key waits only until a click elsewhere; Ctrl, a second key and Restart can be bound", async ({ page }) => {
  await freeze(page);
  await page.goto("#/play");
  await button(page, "Z").click();
  await page.getByRole("heading", { name: "Controls" }).click();
  await keys(page, "q");
  await expect(button(page, "Z")).toBeVisible();
  for (const [name, key] of [
    ["Add a second key for turn left.", "ControlLeft"],
    ["Add a second key for hard drop.", "NumpadEnter"],
    ["R", "F4"],
  ]) {
    await button(page, name).click();
    await keys(page, key);
  }
  await playFrom(page, "", "TL");
  await keys(page, "Control+ArrowLeft");
  await active(page, "T 3 19 west");
  await keys(page, "NumpadEnter", "r");
  expect(await pieces(seat(page))).toBe(1);
  await keys(page, "F4");
  expect(await pieces(seat(page))).toBe(0);
});

test("a refused timing changes nothing, and Enter brings the board into view", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await page.goto("#/play");
  await button(page, "Handling").click();
  await page.getByLabel("Delay value").selectText();
  await page.keyboard.type("600\n");
  await expect(page.getByRole("alert")).toContainText("from 0 to 500");
  await expect(slider(page, "Delay")).toHaveValue("167");
  await page.getByRole("heading", { name: "Controls" }).click();
  await keys(page, "Enter");
  await expect(seat(page).locator("canvas")).toBeInViewport({ ratio: 1 });
});

test("a standard gamepad plays, and one whose axes rest at their ends does not", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "T");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 }));
    const odd = { mapping: "", buttons: [], axes: [1, 1] };
    navigator.getGamepads = () => [null, odd, { mapping: "standard", buttons, axes: [-1, 0] }];
  });
  await page.clock.runFor(50);
  await active(page, "T 3 19 east");
});

test("a pad's Up drops nothing while Left is held, and unplugging the pad pauses", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "TT");
  const hold = async (...held) => {
    await page.evaluate((held) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) }));
      navigator.getGamepads = () => [{ mapping: "standard", buttons, axes: [0, 0] }];
    }, held);
    await page.clock.runFor(50);
    return pieces(seat(page));
  };
  const [up, left] = [12, 14];
  expect([await hold(left), await hold(left, up), await hold(up), await hold(), await hold(up)]).toEqual([
    0, 0, 0, 0, 1,
  ]);
  await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
  await status(page, "paused");
});

test("Cmd lets go of a held key, and the Share dialog pauses the game", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "T");
  await page.keyboard.down("ArrowLeft");
  await keys(page, "Meta");
  await page.clock.runFor(500);
  await active(page, "T 3 19 north");
  await button(page, "Share").click();
  await status(page, "paused");
});

test("Ctrl+Z undoes in a Russian layout and for one who plays with Ctrl, and Backspace removes a key", async ({
  page,
}) => {
  await page.goto("#/play?mode=practice");
  await button(page, "C").click();
  await keys(page, "ControlLeft");
  await button(page, "↑").click();
  await keys(page, "Backspace");
  await expect(button(page, "↑")).toHaveCount(0);
  await expect(button(page, "Backspace")).toHaveCount(0);

  await button(page, "Start").click();
  await keys(page, "Space", "Space", "Space");
  await page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  expect(await pieces(seat(page))).toBe(2);
  await keys(page, "Control+z");
  expect(await pieces(seat(page))).toBe(1);
  await keys(page, "Control+y");
  expect(await pieces(seat(page))).toBe(2);
  const falling = await seat(page).getAttribute("data-active");
  await keys(page, "ControlLeft");
  await expect(seat(page)).not.toHaveAttribute("data-active", falling);
});

test("sound plays unless it is muted, and is woken when it was suspended", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    AudioContext.prototype.resume = async () => (window.woken = true);
  });
  await playFrom(page, "", "TT");
  await keys(page, "Space");
  await page.getByLabel("Mute").check();
  await keys(page, "Space");
  expect([await pieces(seat(page)), await page.evaluate(() => [window.notes, window.woken])]).toEqual([2, [1, true]]);
});

test("an agent hints, stands in, hands back and wins a battle", async ({ page }) => {
  await freeze(page);
  await playFrom(page, "", "T");
  const picture = async () => {
    await page.clock.runFor(17);
    return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const plain = await picture();
  await button(page, "Hint").click();
  await expect.poll(picture).not.toBe(plain);
  await active(page, "T 4 19 north");
  await page.clock.resume();
  await button(page, "Stand-in").click();
  await page.getByLabel("Pace").selectOption({ index: 5 });
  await button(page, "Hand over").click();
  await passes(seat(page), 6);
  await button(page, "Take back").click();
  await expect(seat(page)).toHaveAttribute("data-agent", "human");

  await keys(page, "Escape");
  await button(page, "Versus").click();
  await keys(page, "Enter");
  // A tall stack leaves the agent less to send.
  await keys(page, ...Array(7).fill("Space"));
  await ends(seat(page));
  await expect(page.getByTestId("result")).toContainText("You lose");
});

test("a person takes over an arena seat", async ({ page }) => {
  await page.goto("#/arena?speed=1&seat=heuristic&seat=linear");
  await button(await openPanel(page), "Take over").click();
  const before = await pieces(seat(page));
  await keys(page, "Space", "Space");
  expect(await pieces(seat(page))).toBe(before + 2);
  await button(page, "Hand back").click();
  await expect(seat(page)).toHaveAttribute("data-agent", "heuristic");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });

  async function withTouchButtons(page) {
    await page.goto("#/settings");
    await page.getByLabel("Touch buttons").check();
  }

  test("the mode is changed on the board, and named in a pause", async ({ page }) => {
    await page.goto("#/play");
    await expect(page.getByLabel("Change mode")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Change mode").selectOption("sprint");
    await button(page, "Start").tap();
    await button(page, "Pause").tap();
    await expect(seat(page)).toContainText("SprintPaused");
  });

  test("a line is cleared by gestures: a tap turns, a drag moves and a flick drops", async ({ page }) => {
    await playFrom(page, "XXXXXXXXX.", "IO");
    await expect(button(page, "Hard drop")).toHaveCount(0);
    const board = await seat(page).locator("canvas").boundingBox();
    const screen = await page.context().newCDPSession(page);
    // Each point is a share of the board's width and height. They carry their own times, so a slow machine can flick too.
    const swipe = async (secondsApart, ...way) => {
      const began = Date.now() / 1000;
      for (const [index, point] of [...way, undefined].entries()) {
        await screen.send("Input.dispatchTouchEvent", {
          type: point ? (index === 0 ? "touchStart" : "touchMove") : "touchEnd",
          touchPoints: point ? [{ x: board.x + point[0] * board.width, y: board.y + point[1] * board.height }] : [],
          timestamp: began + index * secondsApart,
        });
      }
    };
    await swipe(0.05, [0.6, 0.5]);
    await active(page, /^I 5 \d+ east$/);
    await swipe(0.05, [0.2, 0.5], [0.5, 0.5], [0.8, 0.52]);
    await active(page, /^I 9 \d+ east$/);
    await swipe(0.02, [0.5, 0.3], [0.47, 0.45], [0.42, 0.6]);
    await expect(seat(page)).toHaveAttribute("data-lines", "1");
    expect(await pieces(seat(page))).toBe(1);
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`])).toEqual([1, 0, ""]);
  });

  test("on its side, a thumb at either edge turns the piece, and the buttons still work", async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await playFrom(page, "", "T");
    await page.touchscreen.tap(790, 250);
    await active(page, /east$/);
    await page.touchscreen.tap(60, 250);
    await active(page, /north$/);
    await button(page, "Pause").tap();
    await status(page, "paused");
  });

  test("with the buttons chosen, one thumb holds Left while the other turns", async ({ page }) => {
    await withTouchButtons(page);
    await playFrom(page, "", "T");
    const point = async (name, id) => {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      const box = await button(page, name).boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
    };
    const [left, turn] = [await point("Move left", 0), await point("Turn right", 1)];
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [left] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [left, turn] });
    await active(page, /^T 0 \d+ east$/);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(page, "Hard drop").tap();
    expect(await pieces(seat(page))).toBe(1);
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`])).toEqual([1, 0, ""]);
    await expect(button(page, "Restart")).toBeHidden();
    await button(page, "Pause").tap();
    await expect(button(page, "Restart")).toBeVisible();
  });

  for (const [width, height] of [
    [844, 390],
    [667, 375],
    [375, 553],
    [320, 568],
  ]) {
    test(`at ${width} x ${height} the player's board is whole, the larger, and covers no button`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await withTouchButtons(page);
      await page.goto("#/play?mode=versus");
      await button(page, "Start").tap();
      await status(page, "running");
      await expect(button(page, "Restart")).toBeHidden();
      const parts = [0, 1].map((index) => seat(page, index).locator("canvas"));
      parts.push(...(await page.locator(".play-game button:visible").all()));
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
      const [own, rival, ...buttons] = await Promise.all(parts.map((part) => part.boundingBox()));
      const overlap = (a, b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      expect(own.height).toBeGreaterThan(Math.max(rival.height, 0.45 * height));
      expect([own, rival].flatMap((board) => buttons.filter((box) => overlap(board, box)))).toEqual([]);
      expect(overlap(own, rival)).toBe(false);
    });
  }
});
