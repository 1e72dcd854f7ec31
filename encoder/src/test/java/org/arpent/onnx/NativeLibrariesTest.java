package org.arpent.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibrariesTest {
    @TempDir
    Path temporary;

    @ParameterizedTest
    @CsvSource({
        "Windows 11, amd64, win-x86_64, update the JDK",
        "Mac OS X, aarch64, osx-aarch64, macOS 13.3",
        "Linux, amd64, linux-x86_64, glibc 2.34"
    })
    void eachPlatformIsToldWhatItNeeds(String system, String processor, String platform, String need) {
        assertThat(NativeLibraries.platform(system, processor)).isEqualTo(platform);
        assertThat(NativeLibraries.needs(platform)).contains(need);
    }

    @Test
    void anotherPlatformIsToldWhatWorksThere() {
        assertThatThrownBy(() -> NativeLibraries.platform("Mac OS X", "x86_64"))
                .hasMessageContainingAll("Mac OS X on x86_64", "Apple silicon", "en or fr");
    }

    @Test
    void sweepsTheLibrariesOfEarlierProcessesAndNothingElse() throws IOException {
        Path old = file("arpent-native123/onnxruntime.dll", Duration.ofHours(1));
        Path starting = file("arpent-native456/onnxruntime.dll", Duration.ZERO);
        Path others = file("arpent-native-build/onnxruntime.dll", Duration.ofHours(1));
        Path notes = file("arpent-native789/notes.txt", Duration.ofHours(1));

        NativeLibraries.sweep(temporary);

        assertThat(old.getParent()).doesNotExist();
        assertThat(new Path[] {starting, others, notes}).allMatch(Files::exists);
    }

    private Path file(String name, Duration ageOfFolder) throws IOException {
        Path file = temporary.resolve(name);
        Files.createDirectory(file.getParent());
        Files.createFile(file);
        Files.setLastModifiedTime(file.getParent(), FileTime.from(Instant.now().minus(ageOfFolder)));
        return file;
    }

    @Test
    void theCodeOfDjlThatCallsOtherHostsIsNotEvenThere() {
        assertThatThrownBy(() ->
                        Class.forName("ai.djl.util.Ec2Utils", false, getClass().getClassLoader()))
                .isInstanceOf(ClassNotFoundException.class);
    }
}
