#pragma once

#include "gui_test.h"
#include "shell/main_window.h"
#include "viewer/document_tab.h"
#include "viewer/pages/page_view.h"
#include "widgets/tone.h"

#include <featherlock/operations.h>

#include <QTemporaryDir>

class QAction;

/// The real main window and a folder for its files.
class ViewerFixture {
public:
    using PageView = featherlock::gui::PageView;
    using State = featherlock::gui::DocumentTab::State;
    using Integrity = featherlock::gui::DocumentModel::Integrity;
    using Tone = featherlock::gui::Tone;

    ViewerFixture();
    /// Quits, and starts with the settings and keys that were left.
    void restart();
    int documents() const;

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString save(const QString& name, const QByteArray& bytes) const;
    /// The sample, copied into the folder.
    QString sample() const;
    /// The user password "user", hashed at the least cost, and no envelope.
    static featherlock::Protection quickProtection();
    QString encrypted(const QString& input,
                      const featherlock::Protection& protection = quickProtection()) const;

    /// Opens a file and waits for its pages.
    PageView* open(const QString& file);
    /// As if no other file had been opened before.
    PageView* open(const QString& file, const QString& password);
    /// The same, and waits until its fields are known.
    void openForm(const QString& file, const QString& password = {});
    /// Waits for the question, then types the answer and Return.
    void enterPassword(const QString& password);
    /// Waits until the document in front is drawn, and the current page's text has been read.
    PageView* pages();
    QImage shown();

    /// The tab of the document in front.
    featherlock::gui::DocumentTab* tab() const;
    /// Waits until it is shown.
    featherlock::gui::DocumentModel& document();
    /// Waits until a widget of the document in front is visible.
    template <class T>
    T* visible(const char* name) {
        T* found = nullptr;
        INFO("waiting for " << name);
        REQUIRE(guitest::waitUntil([&] {
            found = tab()->findChild<T*>(name);
            return found && found->isVisible();
        }));
        return found;
    }
    /// Waits until a label of the document in front contains `text`.
    void expectText(const char* name, const QString& text);
    /// Waits until a `HintLabel` of the document in front says something in this tone.
    void expectTone(const char* name, Tone tone);
    void expectState(State state);
    void expectFailure(featherlock::Cause cause);
    void expectIntegrity(Integrity integrity);
    /// Waits until the edits are saved, and the result is shown.
    void expectSaved();
    /// Waits until a copy, an attachment or a print has been written.
    void expectExported(const QString& name);
    QAction* action(const char* name) const;
    void trigger(const char* name) const;
    /// Where a point of a `PdfBuilder` page, in PDF coordinates, is in the viewport.
    QPoint pointOn(int page, double x, double y);
    /// Types into whatever has the focus.
    static void type(const QString& text);
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

private:
    struct FreshSettings {
        FreshSettings();
    } settings_;
    QTemporaryDir folder_;

public:
    featherlock::gui::MainWindow window;
};

/// How many pixels of an image are far from white.
int inkIn(const QImage& image);
