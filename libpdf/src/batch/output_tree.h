#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// Repeats, in an output folder, the folders that a batch's files came with.
class OutputTree {
public:
    OutputTree(const std::vector<BatchItem>& items, QString outputFolder);

    /// Where the item's output goes. Empty if there is no output folder.
    QString folderFor(const BatchItem& item) const;
    /// Whether the item was found in the output folder, on the way down from a folder above it.
    bool holds(const BatchItem& item) const;

private:
    QString outputFolder_;
    QString outputPlace_;
    qsizetype sharedDepth_ = 0; ///< How many steps from the root all the items' folders share.
};

} // namespace featherlock
