import { expect, test } from './fixtures.ts';
import { serveSite } from './server.ts';

const FAULTY = {
  'console error': () => '<script>console.error("oh")</script>',
  'page error': () => '<script>throw new Error("oh")</script>',
  'CSP violation': () =>
    `<meta http-equiv="Content-Security-Policy" content="style-src 'none'"><p style="color:red">`,
  'request to another origin': (other: string) => `<img src="${other}a.png">`,
};

for (const [problem, html] of Object.entries(FAULTY))
  test(`the fixtures notice a ${problem}`, async ({ page, problems }, { outputDir }) => {
    const other = await serveSite({ dir: outputDir });
    await page.route('/faulty/', (route) =>
      route.fulfill({ contentType: 'text/html', body: html(other.url) }),
    );
    await page.goto('/faulty/');
    await expect.poll(() => problems.unexpected().join('\n')).toContain(`${problem}:`);
    problems.allow(/./);
    await other.close();
  });
