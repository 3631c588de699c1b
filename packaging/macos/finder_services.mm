// Answers the Finder services that Info.plist lists under NSServices.
#import <AppKit/AppKit.h>

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QProcess>
#include <QTimer>

static NSArray* filesOn(NSPasteboard* pasteboard) {
    return [pasteboard readObjectsForClasses:@[ [NSURL class] ]
                                     options:@{
                                         NSPasteboardURLReadingFileURLsOnlyKey : @YES
                                     }];
}

@interface FeatherlockServices : NSObject
@end

@implementation FeatherlockServices

- (void)encryptFiles:(NSPasteboard*)pasteboard userData:(NSString*)cipher error:(NSString**)error {
    QStringList arguments{QStringLiteral("--encrypt"), QString::fromUtf8([cipher UTF8String])};
    for (NSURL* file in filesOn(pasteboard)) {
        arguments.append(QString::fromUtf8([[file path] UTF8String]));
    }
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments)) {
        *error = @"Featherlock could not open its dialog.";
    }
}

- (void)openFiles:(NSPasteboard*)pasteboard userData:(NSString*)unused error:(NSString**)error {
    Q_UNUSED(unused)
    Q_UNUSED(error)
    for (NSURL* file in filesOn(pasteboard)) {
        QFileOpenEvent event(QString::fromUtf8([[file path] UTF8String]));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    }
}

@end

static void offerFinderServices() {
    // NSApp is ready only once the event loop runs. The provider lives as long as the program.
    QTimer::singleShot(0, [] { [NSApp setServicesProvider:[FeatherlockServices new]]; });
}
Q_COREAPP_STARTUP_FUNCTION(offerFinderServices)
