#include "runner.h"

#define CATCH_CONFIG_RUNNER
#include "catch.h"

int runTests(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
