/// Helpers for tests that drive real widgets.
#pragma once

#include "support/files.h"
#include "widgets/tone.h"

#include <featherlock/findings.h>

#include <QDialog>
#include <QString>
#include <QWidget>

#include <functional>
#include <optional>

namespace guitest {

/// No settings, no stored keys and no known passwords.
void startAfresh();

/// Runs the event loop until `condition` holds. False after two minutes.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);

/// The descendant with this object name. The test fails if there is none.
template <class T>
T* child(const QObject* parent, const char* name) {
    INFO("looking for " << name);
    T* found = parent->findChild<T*>(name);
    REQUIRE(found != nullptr);
    return found;
}

/// Waits for a visible window of this class, as `QDialog::open` shows.
template <class T>
T* shownDialog(const QWidget* parent) {
    T* shown = nullptr;
    REQUIRE(waitUntil([&] {
        for (T* dialog : parent->window()->findChildren<T*>())
            if (dialog->isVisible())
                shown = dialog;
        return shown != nullptr;
    }));
    return shown;
}

/// Shows a window and waits until it has the keyboard, so that shortcuts and focus work.
void showActive(QWidget* window);
/// Clicks a widget, which must be visible and enabled.
void click(QWidget* widget);
/// Drags files onto a widget and lets go.
void dropFiles(QWidget* widget, const QStringList& paths);
/// Types a path into the open file dialog and accepts it.
void chooseFile(const QWidget* parent, const QString& path);

QWidget* part(const QWidget* parent, const char* name);
void press(const QWidget* parent, const char* name);
void type(const QWidget* parent, const char* name, const QString& text);
/// Types into a new password's field and its confirmation.
void typeTwice(const QWidget* parent, const char* name, const QString& text);
/// Chooses the entry of a visible combo box that has this data.
void pick(const QWidget* parent, const char* name, const QString& data);
void pickCipher(const QWidget* parent, const char* name);
/// What a label shows, or nothing if it is hidden.
QString said(const QWidget* parent, const char* name);
/// The tone of a label that says something, or nothing if it is hidden.
std::optional<featherlock::gui::Tone> toneOf(const QWidget* parent, const char* name);
/// Whether a visible list of findings has this code.
bool lists(const QWidget* parent, featherlock::Code code);
/// The files that such a list gives for it.
QString filesListed(const QWidget* parent, featherlock::Code code);
/// Waits for the question with this name.
QDialog* question(const QWidget* parent, const char* name);

} // namespace guitest
