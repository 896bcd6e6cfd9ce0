// FFmpeg's libavdevice with no devices. OpenCV links it, but we open cameras through V4L2, and
// conda-forge's would bring PulseAudio, Vulkan and a second OpenVINO into the process.
#include <errno.h>
#include <libavdevice/avdevice.h>

void avdevice_register_all(void) {}

int avdevice_list_input_sources(const AVInputFormat* device, const char* name,
                                AVDictionary* options, AVDeviceInfoList** list) {
    *list = NULL;
    return AVERROR(ENOSYS);
}

void avdevice_free_list_devices(AVDeviceInfoList** list) {}
