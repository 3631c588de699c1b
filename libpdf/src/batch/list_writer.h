#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// Throws unless the list at `list` can name both files so that they are read back as they are.
void checkListable(const Files& files, const QString& list);

/// Gives each item a password of its own, and returns once their list is safely on the disk.
void generateList(const std::vector<BatchItem*>& items, const QString& list);

} // namespace featherlock
