import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const THEMES = ['auto', 'light', 'dark'] as const;

export function ThemeButton(): VNode {
  const [clicks, setClicks] = useState(0);
  const theme = THEMES[clicks % THEMES.length]!;
  useEffect(() => {
    document.documentElement.style.colorScheme = theme === 'auto' ? '' : theme;
  }, [theme]);
  return <button onClick={() => setClicks(clicks + 1)}>Theme: {theme}</button>;
}
