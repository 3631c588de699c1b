#pragma once

/// Runs the Catch2 cases that the arguments select, and returns the exit status.
int runTests(int argc, char** argv);
