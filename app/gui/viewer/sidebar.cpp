#include "sidebar.h"

#include "common/form_layout.h"
#include "common/plain_text.h"
#include "icons.h"
#include "thumbnail_list.h"

#include <QListWidget>
#include <QTabBar>
#include <QTreeWidget>

namespace featherlock::gui {
namespace {

class BookmarkItem : public QTreeWidgetItem {
public:
    BookmarkItem(QTreeWidgetItem* parent, const Bookmark& bookmark)
        : QTreeWidgetItem(parent, {bookmark.title}), target(bookmark.target) {
        setToolTip(0, asToolTip(bookmark.title));
        for (const Bookmark& child : bookmark.children)
            new BookmarkItem(this, child);
        if (bookmark.open && !bookmark.children.empty())
            setExpanded(true);
    }

    const std::optional<Target> target;
};

} // namespace

Sidebar::Sidebar(DocumentModel& document) : thumbnails_(new ThumbnailList(document)) {
    setObjectName("sidebarTabs");
    tabBar()->setAccessibleName(tr("Sidebar"));
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(true);
    setMinimumWidth(170);
    thumbnails_->setFrameShape(QFrame::NoFrame);
    addTab(thumbnails_, tr("Pages"));
    connect(thumbnails_, &ThumbnailList::pageChosen, this,
            [this](int page) { emit activated(Place{page}); });
    connect(&document, &DocumentModel::overviewChanged, this,
            [this, &document] { showOverview(document.overview()); });
}

void Sidebar::showOverview(const Overview& overview) {
    if (!overview.outline.empty())
        addTab(makeOutline(overview.outline), tr("Outline"));
    if (!overview.attachments.empty())
        setTabToolTip(addTab(makeAttachments(overview.attachments), tr("Files")),
                      tr("Attached files"));
}

QWidget* Sidebar::makeOutline(const std::vector<Bookmark>& outline) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("outline");
    tree->setAccessibleName(tr("Outline"));
    tree->setHeaderHidden(true);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setUniformRowHeights(true);
    tree->setIndentation(14);
    for (const Bookmark& bookmark : outline)
        new BookmarkItem(tree->invisibleRootItem(), bookmark);

    const auto follow = [this](const QTreeWidgetItem* item) {
        if (const auto& target = static_cast<const BookmarkItem*>(item)->target)
            emit activated(*target);
    };
    connect(tree, &QTreeWidget::itemActivated, this, follow);
    if (!style()->styleHint(QStyle::SH_ItemView_ActivateItemOnSingleClick, nullptr, tree))
        connect(tree, &QTreeWidget::itemClicked, this, follow);
    return tree;
}

QWidget* Sidebar::makeAttachments(const std::vector<Attachment>& attachments) {
    auto* list = new QListWidget;
    list->setObjectName("attachments");
    list->setAccessibleName(tr("Attached files"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSpacing(2);
    const QIcon clip = viewerIcon(Icon::Attachment);
    for (const Attachment& attachment : attachments) {
        QStringList facts{attachment.name, attachment.description};
        if (attachment.size >= 0)
            facts << locale().formattedDataSize(attachment.size);
        facts.removeAll(QString());
        (new QListWidgetItem(clip, attachment.name, list))
            ->setToolTip(asToolTip(facts.join(u'\n')));
    }
    list->setCurrentRow(0);

    auto* save = new QPushButton(tr("Save…"));
    save->setObjectName("saveAttachment");
    save->setAccessibleName(tr("Save the attached file"));
    const auto saveCurrent = [=, this] { emit activated(attachments.at(list->currentRow())); };
    connect(save, &QPushButton::clicked, this, saveCurrent);
    connect(list, &QListWidget::itemActivated, this, saveCurrent);

    auto* panel = new QWidget;
    auto* column = flushColumn(panel);
    column->setContentsMargins(0, 0, 0, 6);
    column->addWidget(list);
    column->addWidget(save, 0, Qt::AlignHCenter);
    return panel;
}

} // namespace featherlock::gui
