/// What a document's signatures allow to be added after them (ISO 32000-2, 12.8.2).
#pragma once

#include "document/object_index.h"

#include <QStringList>

namespace featherlock::editing {

/// The values of a DocMDP's /P.
enum class AllowedEdits { Nothing = 1, Forms = 2, FormsAndComments = 3 };

/// The /Lock of each signature field that has been signed, and the document's certification.
class FieldLocks {
public:
    explicit FieldLocks(const ObjectIndex& document);

    AllowedEdits allowedEdits() const { return leeway_; }
    bool covers(const QString& field) const;

private:
    struct Lock {
        QStringList fields;
        bool allBut = false;
    };

    void read(const ObjectIndex& document, const Value& terms, std::int64_t usualLeeway);

    std::vector<Lock> locks_;
    AllowedEdits leeway_ = AllowedEdits::FormsAndComments;
};

} // namespace featherlock::editing
