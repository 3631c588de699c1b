#include "batch/removal_list.h"

#include "widgets/form_layout.h"

#include <QListWidget>

#include <algorithm>

namespace featherlock::gui {

RemovalList::RemovalList() : list_(new QListWidget) {
    addCaptioned(flushColumn(this), tr("Remove the recipients that are ticked"), list_);
    list_->setObjectName("removeRecipients");
    list_->setFixedHeight(fontMetrics().lineSpacing() * 5);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::itemChanged, this, &RemovalList::changed);
    hide();
}

void RemovalList::setFiles(const ProtectionReader::Files& files) {
    const QStringList before = recipients_.keys();
    recipients_.clear();
    for (const auto& file : files) {
        if (!file->present)
            continue;
        for (const Recipient& key : file->present->known.recipients)
            if (key.publicKey()) // A certificate is listed by its entry, which every file has.
                recipients_.insert(key.text(), key);
        for (const CertificateEntry& entry : file->present->inspection.certificateEntries)
            recipients_.insert(entry.text(), entry);
    }
    for (int row = list_->count() - 1; row >= 0; --row)
        if (!recipients_.contains(list_->item(row)->text()))
            delete list_->takeItem(row);
    for (const QString& line : recipients_.keys()) {
        if (std::binary_search(before.begin(), before.end(), line))
            continue;
        auto* item = new QListWidgetItem(line);
        item->setCheckState(Qt::Unchecked);
        list_->addItem(item);
    }
    setVisible(!recipients_.isEmpty());
}

void RemovalList::addTo(Change& change) const {
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() != Qt::Checked)
            continue;
        const auto& recipient = *recipients_.find(list_->item(row)->text());
        if (const auto* key = std::get_if<Recipient>(&recipient))
            change.removeRecipients.push_back(*key);
        else
            change.removeEntries.push_back(std::get<CertificateEntry>(recipient));
    }
}

} // namespace featherlock::gui
