#pragma once

#include "document_model.h"

#include <featherlock/editing.h>

namespace featherlock::gui {

/// The entries, highlights and notes that have not been saved, and the steps that led to them. It
/// keeps the document on screen up to date with them.
class EditSession : public QObject {
    Q_OBJECT

public:
    explicit EditSession(DocumentModel& document);

    /// Null until it is needed, which for a form is at once.
    const Editor* editor() const { return editor_ ? &*editor_ : nullptr; }
    bool inUse() const { return editor_ || loading_.running(); }
    const Edits& edits() const { return steps_[step_]; }
    bool canUndo() const { return step_ > 0; }
    bool canRedo() const { return step_ + 1 < steps_.size(); }
    QStringList valueOf(const FormField& field) const;

    /// Runs `then` once there is an editor, and the document on screen has all of the edits.
    void whenReady(std::function<void()> then);
    /// False, after `refused`, if the field does not take it.
    bool enter(const FormField& field, const QStringList& value);
    void add(const std::vector<Comment>& comments);
    /// The topmost there.
    void removeComment(const Place& place);
    /// Takes over edits that were made before the file was opened again.
    void restore(const Edits& earlier);
    void undo();
    void redo();

signals:
    void changed();
    void refused(const QString& reason);
    void noticed(const featherlock::Findings& findings);

private:
    /// `part` is all that is new in `next`.
    bool push(const Edits& part, Edits next);
    void show();
    void proceed();

    DocumentModel& document_;
    const std::shared_ptr<ViewedFile> original_;
    std::optional<Editor> editor_;
    std::vector<Edits> steps_{1};
    std::size_t step_ = 0;
    std::vector<std::function<void()>> waiting_;
    Findings noticed_;
    Task loading_, showing_;
};

} // namespace featherlock::gui
