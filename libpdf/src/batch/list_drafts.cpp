#include "featherlock/list_drafts.h"

#include "base/context.h"
#include "base/faults.h"
#include "base/text_fields.h"
#include "batch/naming.h"
#include "featherlock/mail_drafts.h"
#include "featherlock/paths.h"
#include "io/output_file.h"
#include "lists/fields.h"
#include "lists/list_error.h"
#include "operations/shown_passwords.h"

#include <algorithm>
#include <map>
#include <set>

namespace featherlock {
namespace {

/// Fills in the list's own columns. The fields that every mail has are left to the mail.
QString withColumns(const QString& text, const ListEntry& entry) {
    return replaceFields(text, [&](const QString& name) {
        QString field = u'{' + fieldKey(name) + u'}';
        if (mailFields().contains(field))
            return field;
        // A cell can add neither a line nor a field.
        return fieldOf(entry, name).simplified().replace(u'{', u'(').replace(u'}', u')');
    });
}

/// The sender's own words go to everyone, so they must not show the password of someone who gets no
/// draft either.
void checkSharedWords(const std::vector<BatchItem>& items, const ListDrafts& wanted) {
    const QString words = replaceFields(wanted.subject + u'\n' + wanted.text,
                                        [](const QString&) { return QStringLiteral("\n"); });
    std::set<const std::vector<Password>*> checked{nullptr};
    for (const BatchItem& item : items) {
        if (const auto* passwords = item.listed->passwordsOfList.get();
            checked.insert(passwords).second)
            requireNoPasswordIn(words, *passwords);
    }
}

class DraftPlan {
public:
    struct Draft {
        const ListEntry* entry = nullptr;
        std::vector<std::size_t> items = {};
        Addressee person = {};
        MailTemplate mail = {};
        QString path = {};
    };

    /// `outputOf` need only get the name right.
    DraftPlan(const std::vector<BatchItem>& items, const ListDrafts& wanted,
              const std::function<QString(const BatchItem&)>& outputOf) {
        std::map<int, Draft> byRow;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const BatchItem& item = items[index];
            if (!item.listed || !item.listed->fields.contains("email"))
                throw Error(Code::ListLacksEmail);
            Draft& draft = byRow[item.listed->row];
            draft.entry = item.listed.get();
            draft.items.push_back(index);
        }
        std::vector<Addressee> people;
        for (auto& row : byRow) {
            Draft& draft = row.second;
            const std::optional<Error> error = errorFrom([&] {
                for (const std::size_t index : draft.items)
                    draft.person.files << outputOf(items[index]);
                complete(draft, wanted);
            });
            if (error)
                throw entryError(*draft.entry, *error);
            people.push_back({draft.person.email});
            drafts.push_back(std::move(draft));
        }
        checkSharedWords(items, wanted);
        const QStringList paths = mailDraftPaths(people, wanted.folder);
        for (qsizetype i = 0; i < paths.size(); ++i)
            drafts[static_cast<std::size_t>(i)].path = paths[i];
    }

    /// Nothing is removed, so no draft may be there that is not about to be replaced.
    void checkFolder(const ListDrafts& wanted) const {
        if (wanted.folder.isEmpty() || (pathExists(wanted.folder) && !isFolder(wanted.folder)))
            throw Error({Code::FolderNotMade, {shownPath(wanted.folder)}});
        QSet<QString> own;
        for (const Draft& draft : drafts)
            own << nameOf(draft.path);
        const QStringList present = filesEndingIn(wanted.folder, ".eml");
        QStringList others = present;
        others.removeIf([&](const QString& path) { return own.contains(nameOf(path)); });
        if (!others.isEmpty())
            throw Error({Code::OtherDraftsInFolder,
                         others.size(),
                         {shownPath(wanted.folder), shownName(others.first())}});
        if (!present.isEmpty() && !wanted.replace)
            throw nameTaken(present.first());
    }

    std::vector<Draft> drafts;

private:
    static void complete(Draft& draft, const ListDrafts& wanted) {
        const ListEntry& entry = *draft.entry;
        draft.person.email = fieldOf(entry, "email");
        if (entry.fields.contains("name"))
            draft.person.name = fieldOf(entry, "name");
        draft.person.passwords.push_back(entry.userPassword);
        if (entry.ownerPassword)
            draft.person.passwords.push_back(*entry.ownerPassword);
        draft.mail = {withColumns(wanted.subject, entry), withColumns(wanted.text, entry),
                      wanted.choices};
        checkMailDraft(draft.mail, draft.person);
    }
};

} // namespace

void checkDrafts(const std::vector<BatchItem>& items, const ListDrafts& drafts,
                 const BatchOptions& options) {
    guarded([&] {
        const DraftPlan plan(items, drafts, [&](const BatchItem& item) {
            const QString name = outputNameOf(*item.listed, options.outputName);
            return name.isEmpty() ? defaultOutput(item.input, Verb::Encrypt) : name;
        });
        plan.checkFolder(drafts);
        const auto* encrypting = std::get_if<Encrypt>(&options.operation);
        if (!encrypting || !encrypting->protection.ownerPassword)
            return;
        for (const DraftPlan::Draft& draft : plan.drafts) {
            Addressee person = draft.person;
            person.passwords = {*encrypting->protection.ownerPassword};
            checkMailDraft(draft.mail, person);
        }
    });
}

QStringList writeDrafts(const std::vector<BatchItem>& items, const ListDrafts& drafts,
                        const Control& control) {
    return guarded([&] {
        const OperationContext context(control);
        DraftPlan plan(items, drafts, [](const BatchItem& item) { return item.destination.path; });
        std::erase_if(plan.drafts, [&](const DraftPlan::Draft& draft) {
            return std::ranges::any_of(draft.items, [&](std::size_t index) {
                return items[index].state != BatchItem::State::Done;
            });
        });
        plan.checkFolder(drafts);
        QStringList written(std::ssize(items));
        for (qint64 done = 0; const DraftPlan::Draft& draft : plan.drafts) {
            context.checkCancel();
            saveMailDraft(draft.mail, draft.person, draft.path, drafts.replace);
            for (const std::size_t index : draft.items)
                written[static_cast<qsizetype>(index)] = draft.path;
            if (control.progress)
                control.progress(++done, std::ssize(plan.drafts));
        }
        return written;
    });
}

} // namespace featherlock
