import * as z from 'zod';

// Each schema is used a few times at most, which never repays compiling it. This must load before any is made.
z.config({ jitless: true });
