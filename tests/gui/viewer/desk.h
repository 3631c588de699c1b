#pragma once

#include "viewer_fixture.h"

using Desk = ViewerFixture;
