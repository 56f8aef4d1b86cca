//! What must hold for any input. The seeded property tests and the fuzz targets share these checks.
