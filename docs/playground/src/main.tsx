import { santa } from 'mafia-engine/presets';
import { createRoot } from 'react-dom/client';

const root = document.getElementById('root');
if (root) createRoot(root).render(<h1>{santa.name?.en}</h1>);
