"""What operators produce when they cook: pixels, samples, points, tables, shader logs."""
