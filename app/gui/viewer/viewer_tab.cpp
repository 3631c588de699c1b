#include "viewer_tab.h"

#include "common/file_chooser.h"
#include "common/plain_text.h"
#include "document_tab.h"
#include "icons.h"
#include "notice_page.h"
#include "viewer_actions.h"

#include <featherlock/paths.h>

#include <QApplication>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace featherlock::gui {

ViewerTab::ViewerTab(QWidget* parent)
    : QStackedWidget(parent), actions_(new ViewerActions(this)), tabs_(new QTabWidget) {
    auto* choose = new QPushButton(tr("&Open a PDF…"));
    choose->setObjectName("chooseFiles");
    auto* encrypt = new QPushButton(tr("E&ncrypt a PDF…"));
    encrypt->setObjectName("startEncrypting");
    auto* invitation = new NoticePage("empty");
    invitation->say(QApplication::windowIcon(), tr("Drop a PDF here to read it"),
                    tr("Plain or encrypted. An encrypted document is decrypted as you read, and "
                       "never onto the disk."));
    invitation->addButtons({choose, encrypt});
    invitation->setFocusProxy(choose);
    empty_ = invitation;

    tabs_->setObjectName("documents");
    tabs_->tabBar()->setAccessibleName(tr("Open documents"));
    tabs_->setDocumentMode(true);
    tabs_->setMovable(true);
    addWidget(empty_);
    addWidget(tabs_);
    setFocusProxy(empty_);

    connect(choose, &QPushButton::clicked, this, &ViewerTab::chooseFiles);
    connect(encrypt, &QPushButton::clicked, this, [this] { emit encryptRequested({}); });
    connect(tabs_, &QTabWidget::currentChanged, this, &ViewerTab::showCurrent);
}

ViewerTab::~ViewerTab() {
    // The documents use the actions, which as the first child would go before them.
    tabs_->disconnect(this);
    delete tabs_;
}

DocumentTab* ViewerTab::current() const {
    return static_cast<DocumentTab*>(tabs_->currentWidget());
}

bool ViewerTab::busy() const {
    const auto all = findChildren<DocumentTab*>();
    return std::any_of(all.begin(), all.end(), std::mem_fn(&DocumentTab::busy));
}

void ViewerTab::open(const QStringList& paths) {
    for (const QString& path : paths) {
        const QString file = absolutePath(path);
        DocumentTab* tab = nullptr;
        for (int i = 0; i < tabs_->count() && !tab; ++i) {
            auto* other = static_cast<DocumentTab*>(tabs_->widget(i));
            if (other->path() == file)
                tab = other;
        }
        if (tab)
            tab->refresh();
        else
            tab = addDocument(file);
        tabs_->setCurrentWidget(tab);
    }
}

DocumentTab* ViewerTab::addDocument(const QString& path) {
    auto* tab = new DocumentTab(path, *actions_);
    QString title = fontMetrics().elidedText(shownName(path), Qt::ElideMiddle, 240);
    const int index = tabs_->addTab(tab, title.replace(u'&', "&&"));
    tabs_->setTabToolTip(index, asToolTip(shownPath(path)));

    // The style's own button is a red block wherever there is no icon theme.
    auto* close = new QToolButton;
    close->setIcon(viewerIcon(Icon::Close, Tone::Quiet));
    close->setAutoRaise(true);
    close->setFixedSize(20, 20);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close this document"));
    close->setAccessibleName(close->toolTip());
    const int side = style()->styleHint(QStyle::SH_TabBar_CloseButtonPosition);
    tabs_->tabBar()->setTabButton(index, static_cast<QTabBar::ButtonPosition>(side), close);

    connect(close, &QToolButton::clicked, tab, &DocumentTab::closeRequested);
    connect(tab, &DocumentTab::closeRequested, this, [this, tab] { askToClose(tab); });
    connect(tab, &DocumentTab::encryptRequested, this, [=, this] { emit encryptRequested(path); });
    connect(tab, &DocumentTab::changeRequested, this, [=, this] { emit changeRequested(tab); });
    connect(tab, &DocumentTab::pageRequested, this, [=, this] { emit pageRequested(path); });
    return tab;
}

void ViewerTab::chooseFiles() {
    choosePaths(this, Choice::PdfsToView,
                [this](const QStringList& paths) { emit filesChosen(paths); });
}

void ViewerTab::closeCurrent() {
    if (current())
        askToClose(current());
}

void ViewerTab::askToClose(DocumentTab* tab) {
    const auto close = [this, tab] {
        tabs_->removeTab(tabs_->indexOf(tab));
        tab->deleteLater();
    };
    if (tab->busy())
        ask(tab, tr("Close the document"),
            tr("This document is being saved or printed. Stop that and close it?"),
            tr("&Stop and close"), close);
    else
        close();
}

void ViewerTab::stepDocument(int direction) {
    if (const int count = tabs_->count())
        tabs_->setCurrentIndex((tabs_->currentIndex() + direction + count) % count);
}

void ViewerTab::showCurrent() {
    setFocusProxy(nullptr);
    setCurrentWidget(current() ? tabs_ : empty_);
    setFocusProxy(current() ? current() : empty_);
    if (isVisible() && !tabs_->tabBar()->hasFocus())
        setFocus();
    emit currentDocumentChanged();
}

} // namespace featherlock::gui
