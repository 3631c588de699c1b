#include "shell/explorer.h"

#include <featherlock/error.h>

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include <shlobj.h>
#include <wrl/client.h>

namespace featherlock::gui {
namespace {

using Microsoft::WRL::ComPtr;

/// Empty for an item that is not a file on a disk.
QString pathOf(IShellItemArray* items, DWORD index) {
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(items->GetItemAt(index, &item)) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name)))
        return {};
    const QString path = QString::fromWCharArray(name);
    CoTaskMemFree(name);
    if (!path.contains(u'~'))
        return path;
    // To fit a long path into 260 characters, the shell gives names such as REPORT~1.PDF.
    std::wstring whole(UNICODE_STRING_MAX_CHARS, L'\0');
    whole.resize(
        GetLongPathNameW(path.toStdWString().c_str(), whole.data(), UNICODE_STRING_MAX_CHARS));
    return whole.empty() ? path : QString::fromStdWString(whole);
}

/// Empty unless every selected item is a file on a disk.
QStringList filesIn(IDataObject* selection) {
    ComPtr<IShellItemArray> items;
    DWORD count = 0;
    if (FAILED(
            SHCreateShellItemArrayFromDataObject(selection, IID_PPV_ARGS(items.GetAddressOf()))) ||
        FAILED(items->GetCount(&count)))
        return {};
    QStringList files;
    for (DWORD index = 0; index < count; ++index)
        files << pathOf(items.Get(), index);
    return files.contains(QString()) ? QStringList() : files;
}

/// Its own factory, since a process serves one click. It must outlive every use by COM, and so
/// counts no references.
class DropTarget final : public IClassFactory, public IDropTarget {
public:
    QStringList awaitFiles(const CLSID& id) {
        constexpr std::chrono::seconds timeout(60);
        DWORD registration = 0;
        if (FAILED(CoRegisterClassObject(id, static_cast<IClassFactory*>(this), CLSCTX_LOCAL_SERVER,
                                         REGCLS_SINGLEUSE, &registration)))
            return {};
        QEventLoop loop; // COM's calls arrive as window messages.
        QTimer::singleShot(timeout, &loop, &QEventLoop::quit);
        waiting_ = &loop;
        loop.exec();
        waiting_ = nullptr;
        CoRevokeClassObject(registration);
        return files_;
    }

    STDMETHODIMP QueryInterface(REFIID wanted, void** object) override {
        *object = nullptr;
        if (wanted == IID_IUnknown || wanted == IID_IClassFactory)
            *object = static_cast<IClassFactory*>(this);
        else if (wanted == IID_IDropTarget)
            *object = static_cast<IDropTarget*>(this);
        return *object ? S_OK : E_NOINTERFACE;
    }
    STDMETHODIMP_(ULONG) AddRef() override { return 2; }
    STDMETHODIMP_(ULONG) Release() override { return 1; }

    STDMETHODIMP CreateInstance(IUnknown* outer, REFIID wanted, void** object) override {
        *object = nullptr;
        return outer ? CLASS_E_NOAGGREGATION : QueryInterface(wanted, object);
    }
    STDMETHODIMP LockServer(BOOL /*lock*/) override { return S_OK; }

    STDMETHODIMP DragEnter(IDataObject* /*selection*/, DWORD keys, POINTL at,
                           DWORD* effect) override {
        return DragOver(keys, at, effect);
    }
    STDMETHODIMP DragOver(DWORD /*keys*/, POINTL /*at*/, DWORD* effect) override {
        *effect &= DROPEFFECT_COPY; // After a move, the source would delete the files.
        return S_OK;
    }
    STDMETHODIMP DragLeave() override { return S_OK; }
    STDMETHODIMP Drop(IDataObject* selection, DWORD keys, POINTL at, DWORD* effect) override {
        if (!waiting_)
            return CO_E_SERVER_STOPPING;
        files_ << filesIn(selection);
        waiting_->quit();
        return DragOver(keys, at, effect);
    }

private:
    QEventLoop* waiting_ = nullptr;
    QStringList files_;
};

} // namespace

QStringList withExplorerSelection(const QStringList& arguments) {
    // COM ends the command line with "-Embedding".
    const qsizetype option = arguments.size() - 3;
    CLSID id = {};
    if (option < 1 || arguments[option] != "--drop-target" ||
        FAILED(CLSIDFromString(arguments[option + 1].toStdWString().c_str(), &id)))
        return arguments;
    static DropTarget target;
    const QStringList files = target.awaitFiles(id);
    if (files.isEmpty())
        throw Error(Cause::System,
                    QCoreApplication::translate("Explorer",
                                                "Explorer passed no files. If they are in an "
                                                "archive or on a phone, copy them to a folder."));
    return arguments.first(option) + QStringList("--") + files;
}

} // namespace featherlock::gui
