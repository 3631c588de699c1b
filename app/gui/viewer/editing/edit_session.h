#pragma once

#include "viewer/model/document_model.h"

#include <featherlock/editing.h>

#include <QUndoStack>

namespace featherlock::gui {

/// The entries, highlights and notes that have not been saved, and the steps that led to them. It
/// keeps the document on screen up to date with them.
class EditSession : public QObject {
    Q_OBJECT

public:
    explicit EditSession(DocumentModel& document);
    ~EditSession() override;

    /// Null until it has loaded. That starts at once for a form, and otherwise at the first edit.
    const Editor* editor() const { return editor_ ? &*editor_ : nullptr; }
    bool inUse() const { return editor_ || loading_.running(); }
    const Edits& edits() const { return edits_; }
    QUndoStack& history() { return history_; }
    QStringList valueOf(const FormField& field) const;

    /// Runs `then` once there is an editor, and the document on screen has all of the edits.
    void whenReady(std::function<void()> then);
    /// False, after `refused`, if the field does not take it.
    bool enter(const FormField& field, const QStringList& value);
    void add(const std::vector<Comment>& comments);
    /// Removes the topmost comment at a place.
    void removeComment(const Place& place);
    /// Takes over edits that were made before the file was opened again.
    void restore(const Edits& earlier);

signals:
    void changed();
    void refused(const QString& reason);
    void noticed(const featherlock::Findings& findings);

private:
    /// Makes `next` the current edits. Only `part`, which is what it adds, is checked.
    bool push(const Edits& part, Edits next);
    void show();
    void proceed();

    DocumentModel& document_;
    const std::shared_ptr<ViewedFile> original_;
    std::optional<Editor> editor_;
    Edits edits_;
    QUndoStack history_;
    std::vector<std::function<void()>> waiting_;
    Findings noticed_;
    Task loading_, showing_;
};

} // namespace featherlock::gui
