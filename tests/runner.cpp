#include "runner.h"

#define CATCH_CONFIG_RUNNER
#include "catch.h"

#include <QTemporaryDir>

int runTests(int argc, char** argv) {
    // No test sees, or adds to, the keys of whoever runs it.
    const QTemporaryDir keys;
    qputenv("FEATHERLOCK_KEYS", keys.filePath("keys").toLocal8Bit());
    return Catch::Session().run(argc, argv);
}
