#pragma once

#include "widgets/tone.h"

#include <featherlock/error.h>

#include <QHash>
#include <QWidget>

namespace featherlock::gui {

/// One sentence, and the files that it is true of.
struct FindingGroup {
    QByteArray name; ///< That of the finding's code, or of the error's.
    QString text;
    Tone tone = Tone::Plain;
    std::optional<Code> code = {};
    QStringList files = {};
};

/// Gathers what was found in many files, so that each thing is said once. It needs no window.
class FindingGroups {
public:
    void add(const FindingGroup& group, const QString& file = {});
    void add(const Findings& findings, Tone tone, const QString& file = {});
    void add(const Error& error, Tone tone, const QString& file = {});
    /// In the order in which they were first added.
    const std::vector<FindingGroup>& all() const { return groups_; }

private:
    std::vector<FindingGroup> groups_;
    QHash<QString, std::size_t> indexOfText_;
};

/// Shows each group in a child with the group's name, which holds the labels "sentence" and
/// "fileNames".
class FindingList : public QWidget {
    Q_OBJECT

public:
    /// A group with more than `maxNames` files gives their number and that many examples.
    FindingList(const QByteArray& name, int maxNames);

    void setGroups(const std::vector<FindingGroup>& groups);

private:
    QString fileNames(const QStringList& files) const;

    int maxNames_;
};

} // namespace featherlock::gui
