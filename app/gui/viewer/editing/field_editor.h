#pragma once

#include <featherlock/editing.h>

#include <QWidget>

#include <functional>

namespace featherlock::gui {

/// The control that lies over a field while it has the keyboard.
struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<QStringList()> value;

    /// `chosen` is called when a choice is made, which needs no Return. `typed` is for each key.
    static FieldEditor make(const FormField& field, const QStringList& value, QWidget* parent,
                            const std::function<void()>& chosen,
                            const std::function<void()>& typed);
};

} // namespace featherlock::gui
