#include "viewer/editing/save_job.h"

#include "widgets/plain_text.h"
#include "widgets/task_bar.h"

namespace featherlock::gui {
namespace {

/// The question's "codes" property names the findings that it shows.
void askBeforeSaving(TaskBar& tasks, const char* name, const QString& question,
                     const Findings& findings, const QString& verb, std::function<void()> agreed) {
    QMessageBox* box = ask(&tasks, TaskBar::tr("Nothing has been saved yet"),
                           question + "\n\n" + bulleted(findings.texts()), verb, std::move(agreed));
    box->setObjectName(name);
    box->setIcon(QMessageBox::Warning);
    QStringList codes;
    for (const Finding& finding : findings)
        codes << finding.name();
    box->setProperty("codes", codes);
}

void handleSaveError(TaskBar& tasks, const SaveJob& job, const Consent& consent,
                     const Error& error) {
    const Findings hazards = error.hazards();
    if (job.saveAsNewFile && (hazards.keepOriginal() || error.findings().has(Code::OriginalNeeded)))
        return askBeforeSaving(
            tasks, "newFileQuestion", TaskBar::tr("Keep this file as it is, and save a new one?"),
            error.findings(), TaskBar::tr("Save &as a new file…"), job.saveAsNewFile);
    if (hazards.empty())
        return tasks.say(error.message(), Tone::Bad);
    // Only the gravest kind is asked about. The library then stops at the next.
    const Findings asked = hazards.ofKind(hazards.front().traits().hazard);
    askBeforeSaving(tasks, "hazardQuestion", TaskBar::tr("Save in spite of this?"), asked,
                    TaskBar::tr("&Save anyway"),
                    [=, &tasks] { startSave(tasks, job, consent | Consent::to(asked)); });
}

} // namespace

void startSave(TaskBar& tasks, const SaveJob& job, const Consent& consent) {
    const auto outcome = std::make_shared<Outcome>();
    tasks.run(
        job.progressText,
        [outcome, consent, write = job.write](Task::Progress& progress) {
            *outcome = write(consent, progress.control());
            return QString();
        },
        [outcome, done = job.done] { done(*outcome); },
        [=, &tasks](const Error& error) { handleSaveError(tasks, job, consent, error); });
}

} // namespace featherlock::gui
