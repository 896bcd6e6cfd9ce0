<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>BoxText</name>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>nothing makes this output</source>
        <translation>nichts erzeugt diese Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 Gewichte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) inside</source>
        <translation>
            <numerusform>enthält %Ln Fehler</numerusform>
            <numerusform>enthält %Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to the card</source>
        <translation>Kopie zur GPU</translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation>Kopie zum Host</translation>
    </message>
    <message>
        <source>MAC</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>%1 inputs</source>
        <translation>%1 Eingaben</translation>
    </message>
    <message>
        <source>%1 outputs</source>
        <translation>%1 Ausgaben</translation>
    </message>
</context>
<context>
    <name>CapacityPlot</name>
    <message>
        <source>budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>you need</source>
        <translation>benötigt</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Ströme</translation>
    </message>
    <message>
        <source>Arrivals a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>the queueing model&apos;s estimate</source>
        <translation>Schätzung des Warteschlangenmodells</translation>
    </message>
</context>
<context>
    <name>Colouring</name>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Colour: operator</source>
        <translation>Farbe: Operator</translation>
    </message>
    <message>
        <source>Colour: time</source>
        <translation>Farbe: Zeit</translation>
    </message>
    <message>
        <source>Colour: memory</source>
        <translation>Farbe: Speicher</translation>
    </message>
    <message>
        <source>Colour: MACs</source>
        <translation>Farbe: MACs</translation>
    </message>
    <message>
        <source>Colour: back end</source>
        <translation>Farbe: Backend</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>written at batch 1</source>
        <translation>geschrieben bei Batch 1</translation>
    </message>
    <message>
        <source>at batch 1</source>
        <translation>bei Batch 1</translation>
    </message>
    <message>
        <source>Press Run to time the model&apos;s nodes.</source>
        <translation>„Ausführen“ misst die Zeiten der Knoten.</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>fusioniert</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>kein Schritt</translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have back ends.</source>
        <translation>Nur die eigenen Knoten des kompilierten Modells haben Backends.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message numerus="yes">
        <source>median of %Ln run(s) at batch %1, ±%2</source>
        <translation>
            <numerusform>Median aus %Ln Lauf bei Batch %1, ±%2</numerusform>
            <numerusform>Median aus %Ln Läufen bei Batch %1, ±%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour: precision</source>
        <translation>Farbe: Präzision</translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have a precision.</source>
        <translation>Nur die eigenen Knoten des kompilierten Modells haben eine Präzision.</translation>
    </message>
    <message>
        <source>Colour: int8 error</source>
        <translation>Farbe: int8-Fehler</translation>
    </message>
    <message>
        <source>Make the model faster on the Optimise page to measure its layers.</source>
        <translation>Beschleunigen Sie das Modell auf der Seite „Optimieren“, um seine Schichten zu messen.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>error in the outputs, with the layer alone in int8</source>
        <translation>Fehler der Ausgaben, wenn nur diese Schicht int8 ist</translation>
    </message>
    <message>
        <source>more time in %1</source>
        <translation>mehr Zeit in %1</translation>
    </message>
    <message>
        <source>nodes that have changed or gone</source>
        <translation>geänderte oder entfallene Knoten</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>&apos;{}&apos; cannot be the name of a model</source>
        <translation>„{}“ ist kein zulässiger Modellname</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has more than {} axes</source>
        <translation>„{}“ hat mehr als {} Achsen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice</source>
        <translation>„{}“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a batch size; give whole numbers from 1 up, as in 1,2,4 or 1-8</source>
        <translation>„{}“ ist keine Batchgröße; geben Sie ganze Zahlen ab 1 an, etwa 1,2,4 oder 1-8</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of names with commas between them</source>
        <translation>„{}“ ist keine Liste durch Kommas getrennter Namen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from 0 to 1</source>
        <translation>„{}“ ist keine Zahl von 0 bis 1</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number of seconds, such as 0.5</source>
        <translation>„{}“ ist keine Sekundenzahl wie 0.5</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentage, such as 5%</source>
        <translation>„{}“ ist keine Prozentangabe wie 5%</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape, such as 1x3x224x224</source>
        <translation>„{}“ ist keine Form wie 1x3x224x224</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a strategy: use arena, rebind, buckets or padded</source>
        <translation>„{}“ ist keine Strategie: Verwenden Sie arena, rebind, buckets oder padded</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a theme: use system, light or dark</source>
        <translation>„{}“ ist kein Farbschema: Verwenden Sie system, light oder dark</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time with its unit, such as 20ms</source>
        <translation>„{}“ ist keine Zeit mit Einheit wie 20ms</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 0 up</source>
        <translation>„{}“ ist keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 1 up</source>
        <translation>„{}“ ist keine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an amount of memory, such as 512MiB or 2GB</source>
        <translation>„{}“ ist keine Speichergröße wie 512MiB oder 2GB</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not written as KEY=VALUE</source>
        <translation>„{}“ ist nicht als KEY=VALUE geschrieben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names no dimension; write it as in sequence=128</source>
        <translation>„{}“ nennt keine Dimension; schreiben Sie zum Beispiel sequence=128</translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a shape</source>
        <translation>„{}“ legt eine Eingabe fest, die schon eine Form hat</translation>
    </message>
    <message>
        <source>--epoch and --params both choose the weights; give only one</source>
        <translation>--epoch und --params wählen beide die Gewichte; geben Sie nur eines davon an</translation>
    </message>
    <message>
        <source>--screenshot needs a file&apos;s name</source>
        <translation>--screenshot braucht einen Dateinamen</translation>
    </message>
    <message>
        <source>--{} needs a MODEL</source>
        <translation>--{} braucht ein Modell (MODEL)</translation>
    </message>
    <message>
        <source>CUDA cannot be used until the program is restarted, after this error: {}</source>
        <translation>CUDA ist nach diesem Fehler bis zum Neustart des Programms nicht nutzbar: {}</translation>
    </message>
    <message>
        <source>Camera frames</source>
        <translation>Kameraframes</translation>
    </message>
    <message>
        <source>DFT needs a scalar, not the shape {}</source>
        <translation>DFT braucht einen Skalar, nicht die Form {}</translation>
    </message>
    <message>
        <source>Gemm of integers is only supported with alpha and beta of 1</source>
        <translation>Gemm mit Ganzzahlen wird nur mit alpha und beta gleich 1 unterstützt</translation>
    </message>
    <message>
        <source>K has {} elements, but must have one</source>
        <translation>K hat {} Elemente, muss aber genau eines haben</translation>
    </message>
    <message>
        <source>MaxPool must give its values as well as its indices</source>
        <translation>MaxPool muss neben den Indizes auch die Werte liefern</translation>
    </message>
    <message>
        <source>No setting can be recommended.</source>
        <translation>Keine Konfiguration lässt sich empfehlen.</translation>
    </message>
    <message>
        <source>No setting meets the budget.</source>
        <translation>Keine Konfiguration hält das Budget ein.</translation>
    </message>
    <message>
        <source>ONNX Runtime was not found; set ARENASCOPE_ONNXRUNTIME to its library</source>
        <translation>ONNX Runtime wurde nicht gefunden; setzen Sie ARENASCOPE_ONNXRUNTIME auf den Pfad der Bibliothek</translation>
    </message>
    <message>
        <source>ONNX Runtime {} runs it with its {} provider</source>
        <translation>ONNX Runtime {} führt es mit dem Provider {} aus</translation>
    </message>
    <message>
        <source>ONNX Runtime: {}</source>
        <translation>ONNX Runtime: {}</translation>
    </message>
    <message>
        <source>ONNX has no operator for {}</source>
        <translation>ONNX hat keinen Operator für {}</translation>
    </message>
    <message>
        <source>PRelu from before opset 7 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation>PRelu vor Opset 7 wird nicht unterstützt; aktualisieren Sie das Modell mit dem Versionskonverter von ONNX</translation>
    </message>
    <message>
        <source>Resize needs either scales or sizes</source>
        <translation>Resize braucht entweder scales oder sizes</translation>
    </message>
    <message>
        <source>Scan from opset 8 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation>Scan aus Opset 8 wird nicht unterstützt; aktualisieren Sie das Modell mit dem Versionskonverter von ONNX</translation>
    </message>
    <message>
        <source>Scan&apos;s axes or directions do not match its {} scanned tensors</source>
        <translation>die Achsen oder Richtungen von Scan passen nicht zu den {} durchlaufenen Tensoren</translation>
    </message>
    <message>
        <source>Split must name all of its outputs</source>
        <translation>Split muss alle seine Ausgaben benennen</translation>
    </message>
    <message>
        <source>Squeeze names no axes, so an extent of {} must be at least {}</source>
        <translation>Squeeze nennt keine Achsen, daher muss die Achsenlänge {} mindestens {} sein</translation>
    </message>
    <message>
        <source>TensorRT takes no node of this model, so a run would time only other providers; use onnxruntime with provider=CUDA for that</source>
        <translation>TensorRT übernimmt keinen Knoten dieses Modells, ein Lauf würde also nur andere Provider messen; verwenden Sie dafür onnxruntime mit provider=CUDA</translation>
    </message>
    <message>
        <source>TensorRT takes none of it, so ONNX Runtime {} runs it with its CUDA and CPU providers</source>
        <translation>TensorRT übernimmt nichts davon, daher führt ONNX Runtime {} es mit den Providern CUDA und CPU aus</translation>
    </message>
    <message>
        <source>TensorRT took {} s to build; its engines are in {}</source>
        <translation>TensorRT brauchte {} s für den Build; die Engines liegen in {}</translation>
    </message>
    <message>
        <source>TensorRT {} runs what it supports, and ONNX Runtime {} any rest, with its CUDA and CPU providers</source>
        <translation>TensorRT {} führt aus, was es unterstützt, und ONNX Runtime {} den etwaigen Rest mit den Providern CUDA und CPU</translation>
    </message>
    <message>
        <source>Video frames</source>
        <translation>Videoframes</translation>
    </message>
    <message>
        <source>Within the noise it ties with batch {} ({}).</source>
        <translation>Im Rahmen des Messrauschens liegt Batch {} ({}) gleichauf.</translation>
    </message>
    <message>
        <source>Within the noise it ties with {} settings, such as batch {} ({}).</source>
        <translation>Im Rahmen des Messrauschens liegen {} Konfigurationen gleichauf, etwa Batch {} ({}).</translation>
    </message>
    <message>
        <source>a .npy file cannot hold {}</source>
        <translation>eine .npy-Datei kann {} nicht speichern</translation>
    </message>
    <message>
        <source>a CPU quota of {} cores can pause a run</source>
        <translation>ein CPU-Kontingent von {} Kernen kann einen Lauf pausieren lassen</translation>
    </message>
    <message>
        <source>a Constant needs one value and one output</source>
        <translation>ein Constant-Knoten braucht einen Wert und eine Ausgabe</translation>
    </message>
    <message>
        <source>a batch of {} cannot be measured</source>
        <translation>ein Batch der Größe {} lässt sich nicht messen</translation>
    </message>
    <message>
        <source>a body is not computed while loading</source>
        <translation>ein Rumpf wird nicht beim Laden berechnet</translation>
    </message>
    <message>
        <source>a bound has {} elements, but must have {}</source>
        <translation>eine Grenze hat {} Elemente, muss aber {} haben</translation>
    </message>
    <message>
        <source>a box has {} numbers, but must have {}</source>
        <translation>eine Box hat {} Zahlen, muss aber {} haben</translation>
    </message>
    <message>
        <source>a cache that past and present share is not supported</source>
        <translation>ein gemeinsamer Cache für past und present wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a camera is named by its number, as in camera:0</source>
        <translation>eine Kamera wird mit ihrer Nummer angegeben, etwa camera:0</translation>
    </message>
    <message>
        <source>a carried value of Loop is missing</source>
        <translation>ein mitgeführter Wert von Loop fehlt</translation>
    </message>
    <message>
        <source>a column has {} elements, but whole blocks have {}</source>
        <translation>eine Spalte hat {} Elemente, ganze Blöcke haben aber {}</translation>
    </message>
    <message>
        <source>a determinant needs a square, not {} rows of {}</source>
        <translation>eine Determinante braucht eine quadratische Matrix, nicht {} Zeilen mit {} Spalten</translation>
    </message>
    <message>
        <source>a dimension is {}, but was planned for {} to {}</source>
        <translation>eine Dimension ist {}, war aber für {} bis {} geplant</translation>
    </message>
    <message>
        <source>a graph is exported as .svg or as .png</source>
        <translation>ein Graph wird als .svg oder .png exportiert</translation>
    </message>
    <message>
        <source>a graph of {} nodes</source>
        <translation>ein Graph mit {} Knoten</translation>
    </message>
    <message>
        <source>a kernel&apos;s size, stride and dilation must be positive, not {}, {} and {}</source>
        <translation>Größe, Stride und Dilatation eines Kernels müssen positiv sein, nicht {}, {} und {}</translation>
    </message>
    <message>
        <source>a later step moves these elements, in one pass</source>
        <translation>ein späterer Schritt verschiebt diese Elemente in einem Durchgang</translation>
    </message>
    <message>
        <source>a limit must have {} element, not {}</source>
        <translation>ein Limit muss {} Element haben, nicht {}</translation>
    </message>
    <message>
        <source>a list may have at most {} batch sizes</source>
        <translation>eine Liste darf höchstens {} Batchgrößen enthalten</translation>
    </message>
    <message>
        <source>a listed model is one file, so --file is not for it</source>
        <translation>ein Modell aus der Liste ist eine einzelne Datei, daher gilt --file dafür nicht</translation>
    </message>
    <message>
        <source>a loop&apos;s value has grown to {}, past its cap of {}</source>
        <translation>ein Wert einer Schleife ist auf {} gewachsen und überschreitet seine Obergrenze von {}</translation>
    </message>
    <message>
        <source>a mask of shape {} is not supported</source>
        <translation>eine Maske der Form {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a number in the JSON is too large</source>
        <translation>eine Zahl im JSON ist zu groß</translation>
    </message>
    <message>
        <source>a pad of {} is below {}</source>
        <translation>ein Padding von {} liegt unter {}</translation>
    </message>
    <message>
        <source>a part has {} elements, which is below {}</source>
        <translation>ein Teil hat {} Elemente, also weniger als {}</translation>
    </message>
    <message>
        <source>a part of cuDNN cannot be loaded: {}</source>
        <translation>ein Teil von cuDNN lässt sich nicht laden: {}</translation>
    </message>
    <message>
        <source>a plan for batches up to {} cannot become one for {}</source>
        <translation>ein Plan für Batches bis {} lässt sich nicht in einen für {} umwandeln</translation>
    </message>
    <message>
        <source>a quantised softmax over several axes is not supported</source>
        <translation>ein quantisierter Softmax über mehrere Achsen wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a range from {} to {} in steps of {} has no end</source>
        <translation>ein Bereich von {} bis {} mit der Schrittweite {} hat kein Ende</translation>
    </message>
    <message>
        <source>a range needs scalars, not the shape {}</source>
        <translation>ein Bereich braucht Skalare, nicht die Form {}</translation>
    </message>
    <message>
        <source>a range&apos;s step is {}, but must be at least {}</source>
        <translation>die Schrittweite eines Bereichs ist {}, muss aber mindestens {} sein</translation>
    </message>
    <message>
        <source>a recipe in a model&apos;s metadata cannot name a file</source>
        <translation>ein Rezept in den Metadaten eines Modells darf keine Datei nennen</translation>
    </message>
    <message>
        <source>a recording can only replace an ordinary file</source>
        <translation>eine Aufnahme kann nur eine gewöhnliche Datei ersetzen</translation>
    </message>
    <message>
        <source>a recording&apos;s name must end in .mp4, .mkv or .avi</source>
        <translation>der Name einer Aufnahme muss auf .mp4, .mkv oder .avi enden</translation>
    </message>
    <message>
        <source>a reference photo is for a recipe that gives embeddings</source>
        <translation>ein Referenzfoto setzt ein Rezept voraus, das Embeddings liefert</translation>
    </message>
    <message>
        <source>a replay may have at most {} runs</source>
        <translation>eine Wiedergabe darf höchstens {} Läufe haben</translation>
    </message>
    <message>
        <source>a safetensors header may have at most {}</source>
        <translation>ein safetensors-Header darf höchstens {} groß sein</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>ein Skalar lässt sich nicht als Matrix multiplizieren</translation>
    </message>
    <message>
        <source>a scatter&apos;s mean of {} is not supported</source>
        <translation>Scatter mit Mittelwert wird für {} nicht unterstützt</translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and the recipe gives none</source>
        <translation>ein zweites Modell erhält die Ausschnitte von Boxen, das Rezept liefert aber keine</translation>
    </message>
    <message>
        <source>a sequence cannot be played {} times</source>
        <translation>eine Sequenz lässt sich nicht {}-mal abspielen</translation>
    </message>
    <message>
        <source>a sequence&apos;s length is {}, but must be from 0 to {}</source>
        <translation>die Länge einer Sequenz ist {}, muss aber zwischen 0 und {} liegen</translation>
    </message>
    <message>
        <source>a setting failed in a process of its own: {}</source>
        <translation>eine Konfiguration ist in einem eigenen Prozess fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>a size that depends on data is found on the host</source>
        <translation>eine datenabhängige Größe wird auf dem Host ermittelt</translation>
    </message>
    <message>
        <source>a slice&apos;s starts, ends, axes and steps differ in length</source>
        <translation>starts, ends, axes und steps eines Slice sind verschieden lang</translation>
    </message>
    <message>
        <source>a slice&apos;s step cannot be 0</source>
        <translation>die Schrittweite eines Slice darf nicht 0 sein</translation>
    </message>
    <message>
        <source>a sparse array has an index outside its shape</source>
        <translation>ein Sparse-Array hat einen Index außerhalb seiner Form</translation>
    </message>
    <message>
        <source>a sparse array has fewer values than indices</source>
        <translation>ein Sparse-Array hat weniger Werte als Indizes</translation>
    </message>
    <message>
        <source>a sparse array has no axes</source>
        <translation>ein Sparse-Array hat keine Achsen</translation>
    </message>
    <message>
        <source>a stream&apos;s address starts with one of {}</source>
        <translation>die Adresse eines Streams beginnt mit einem dieser Präfixe: {}</translation>
    </message>
    <message>
        <source>a sweep was interrupted, so it may lack points</source>
        <translation>ein Sweep wurde unterbrochen, daher können Punkte fehlen</translation>
    </message>
    <message>
        <source>a symbol file may have at most {}</source>
        <translation>eine Symboldatei darf höchstens {} groß sein</translation>
    </message>
    <message>
        <source>a table of buffers may have at most {}</source>
        <translation>eine Puffertabelle darf höchstens {} groß sein</translation>
    </message>
    <message>
        <source>a tensor of shape {} lists {} elements</source>
        <translation>ein Tensor der Form {} führt {} Elemente auf</translation>
    </message>
    <message>
        <source>a tensor on the card may have at most {} elements</source>
        <translation>ein Tensor auf der GPU darf höchstens {} Elemente haben</translation>
    </message>
    <message>
        <source>a turn of the loop changes {} into {}; only the extents may change</source>
        <translation>eine Iteration der Schleife macht {} zu {}; nur die Achsenlängen dürfen sich ändern</translation>
    </message>
    <message>
        <source>a video cannot have {} frames a second</source>
        <translation>ein Video kann nicht {} Frames pro Sekunde haben</translation>
    </message>
    <message>
        <source>a view of its input, so it has nothing to do</source>
        <translation>eine Sicht auf die Eingabe, daher ist nichts zu tun</translation>
    </message>
    <message>
        <source>a window&apos;s size cannot be {}</source>
        <translation>die Größe eines Fensters darf nicht {} sein</translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one has {}; export it with external data</source>
        <translation>eine ONNX-Datei fasst höchstens 2 GiB, diese hat aber {}; exportieren Sie sie mit externen Daten</translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one would have {}</source>
        <translation>eine ONNX-Datei fasst höchstens 2 GiB, diese hätte aber {}</translation>
    </message>
    <message>
        <source>an array claims {} axes; the limit is {}</source>
        <translation>ein Array gibt {} Achsen an; das Limit ist {}</translation>
    </message>
    <message>
        <source>an array has the unknown storage type {}</source>
        <translation>ein Array hat den unbekannten Speichertyp {}</translation>
    </message>
    <message>
        <source>an extent cannot be split into {} and {}</source>
        <translation>eine Achsenlänge lässt sich nicht in {} und {} aufteilen</translation>
    </message>
    <message>
        <source>an extent has grown to {}, past its cap of {}</source>
        <translation>eine Achsenlänge ist auf {} gewachsen und überschreitet ihre Obergrenze von {}</translation>
    </message>
    <message>
        <source>an extent of {} cannot be broadcast to {}</source>
        <translation>die Achsenlänge {} lässt sich nicht auf {} broadcasten</translation>
    </message>
    <message>
        <source>an extent of {} cannot be split into {} equal parts</source>
        <translation>die Achsenlänge {} lässt sich nicht in {} gleiche Teile aufteilen</translation>
    </message>
    <message>
        <source>an extent of {} is squeezed, but is not {}</source>
        <translation>Squeeze entfernt eine Achse der Länge {}, die Länge muss aber {} sein</translation>
    </message>
    <message>
        <source>an input from a file has its sizes, so no dimension can be swept</source>
        <translation>eine Eingabe aus einer Datei hat feste Größen, daher ist kein Sweep über eine Dimension möglich</translation>
    </message>
    <message>
        <source>an input has an extent of {}, not {}</source>
        <translation>eine Eingabe hat die Achsenlänge {}, nicht {}</translation>
    </message>
    <message>
        <source>an input of {} elements cannot be resized to {} or more</source>
        <translation>eine Eingabe mit {} Elementen lässt sich nicht auf {} oder mehr skalieren</translation>
    </message>
    <message>
        <source>an input or a head is not of the form [node, output]</source>
        <translation>eine Eingabe oder ein Eintrag in heads hat nicht den Aufbau [node, output]</translation>
    </message>
    <message>
        <source>animated {} images are not supported; convert it to JPEG or PNG</source>
        <translation>animierte {}-Bilder werden nicht unterstützt; konvertieren Sie das Bild in JPEG oder PNG</translation>
    </message>
    <message>
        <source>another program is using the camera at {}</source>
        <translation>ein anderes Programm verwendet die Kamera an {}</translation>
    </message>
    <message>
        <source>arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>attention reads its operands where they lie</source>
        <translation>Attention liest die Operanden dort, wo sie liegen</translation>
    </message>
    <message>
        <source>attribute {} has the wrong type: {}</source>
        <translation>Attribut {} hat den falschen Typ: {}</translation>
    </message>
    <message>
        <source>attribute {} is missing</source>
        <translation>Attribut {} fehlt</translation>
    </message>
    <message>
        <source>attribute {} is not supported</source>
        <translation>Attribut {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>attribute {} is of a kind that cannot be written</source>
        <translation>Attribut {} ist von einer Art, die sich nicht schreiben lässt</translation>
    </message>
    <message>
        <source>attribute {} is {}, but must have {} numbers</source>
        <translation>Attribut {} ist {}, muss aber {} Zahlen haben</translation>
    </message>
    <message>
        <source>attribute {} is {}, which is not supported</source>
        <translation>Attribut {} ist {}, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>attribute {} names the unknown type {}</source>
        <translation>Attribut {} nennt den unbekannten Typ {}</translation>
    </message>
    <message>
        <source>axes with the same label have extents of {} and {}</source>
        <translation>Achsen mit derselben Bezeichnung haben die Längen {} und {}</translation>
    </message>
    <message>
        <source>axis {} does not exist in a tensor with {} axes</source>
        <translation>Achse {} gibt es in einem Tensor mit {} Achsen nicht</translation>
    </message>
    <message>
        <source>axis {} has no elements to pad with</source>
        <translation>Achse {} hat keine Elemente, mit denen sich auffüllen ließe</translation>
    </message>
    <message>
        <source>axis {} is named twice</source>
        <translation>Achse {} ist doppelt genannt</translation>
    </message>
    <message>
        <source>axis {} of input {} is {}, but must be {}</source>
        <translation>Achse {} der Eingabe {} ist {}, muss aber {} sein</translation>
    </message>
    <message>
        <source>blocks of {} do not fit an image of {}</source>
        <translation>Blöcke der Größe {} passen nicht zu einem Bild der Größe {}</translation>
    </message>
    <message>
        <source>buffer {} ends at step {}, before it starts at step {}</source>
        <translation>Puffer {} endet bei Schritt {}, bevor er bei Schritt {} beginnt</translation>
    </message>
    <message>
        <source>buffer {} ends before it starts</source>
        <translation>Puffer {} endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>buffer {} reaches past the end of the arena</source>
        <translation>Puffer {} reicht über das Ende der Arena hinaus</translation>
    </message>
    <message>
        <source>buffers {} and {} overlap at step {}</source>
        <translation>Puffer {} und {} überlappen sich bei Schritt {}</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>cannot encode the picture as PNG</source>
        <translation>das Bild lässt sich nicht als PNG kodieren</translation>
    </message>
    <message>
        <source>cannot encode the picture: {}</source>
        <translation>das Bild lässt sich nicht kodieren: {}</translation>
    </message>
    <message>
        <source>cannot list the folder: {}</source>
        <translation>der Ordner lässt sich nicht auflisten: {}</translation>
    </message>
    <message>
        <source>cannot load ONNX Runtime: {}</source>
        <translation>ONNX Runtime lässt sich nicht laden: {}</translation>
    </message>
    <message>
        <source>cannot load the image and video decoders: {}</source>
        <translation>die Bild- und Videodecoder lassen sich nicht laden: {}</translation>
    </message>
    <message>
        <source>cannot make the temporary folder {}</source>
        <translation>der temporäre Ordner {} lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>cannot open the camera at {}: {}</source>
        <translation>die Kamera an {} lässt sich nicht öffnen: {}</translation>
    </message>
    <message>
        <source>cannot open the file: {}</source>
        <translation>die Datei lässt sich nicht öffnen: {}</translation>
    </message>
    <message>
        <source>cannot read the file: {}</source>
        <translation>die Datei lässt sich nicht lesen: {}</translation>
    </message>
    <message>
        <source>cannot start a video of {}×{} pixels in this file</source>
        <translation>in dieser Datei lässt sich kein Video mit {}×{} Pixeln anlegen</translation>
    </message>
    <message>
        <source>cannot start the threads: {}</source>
        <translation>die Threads lassen sich nicht starten: {}</translation>
    </message>
    <message>
        <source>cannot trust {}: {}; if your network has its own certificates, name their file in SSL_CERT_FILE</source>
        <translation>{} ist nicht vertrauenswürdig: {}; falls Ihr Netzwerk eigene Zertifikate hat, geben Sie deren Datei in SSL_CERT_FILE an</translation>
    </message>
    <message>
        <source>cannot write the file: {}</source>
        <translation>die Datei lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>cannot write {}: {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation>{} lässt sich nicht schreiben: {}; mit ARENASCOPE_CACHE wählen Sie einen anderen Ordner für Modelle</translation>
    </message>
    <message>
        <source>class {} has neither a name nor a pair of an id and a name</source>
        <translation>Klasse {} hat weder einen Namen noch ein Paar aus ID und Name</translation>
    </message>
    <message>
        <source>clip is {}, but must be above 0</source>
        <translation>clip ist {}, muss aber größer als 0 sein</translation>
    </message>
    <message>
        <source>computed while loading</source>
        <translation>beim Laden berechnet</translation>
    </message>
    <message>
        <source>could not allocate {} of memory</source>
        <translation>{} Speicher ließen sich nicht allozieren</translation>
    </message>
    <message>
        <source>cuBLAS has it</source>
        <translation>cuBLAS bietet es an</translation>
    </message>
    <message>
        <source>cuBLAS repeats a whole operand, or none of it</source>
        <translation>cuBLAS wiederholt einen Operanden ganz oder gar nicht</translation>
    </message>
    <message>
        <source>cuDNN has it</source>
        <translation>cuDNN bietet es an</translation>
    </message>
    <message>
        <source>cuDNN&apos;s GRU needs linear_before_reset</source>
        <translation>die GRU von cuDNN braucht linear_before_reset</translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have no clipping, coupled gates or peepholes here</source>
        <translation>die Zellen von cuDNN haben hier kein Clipping, keine gekoppelten Gates und keine Peepholes</translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have only the usual activations</source>
        <translation>die Zellen von cuDNN haben nur die üblichen Aktivierungen</translation>
    </message>
    <message>
        <source>cubic sampling is supported on up to three axes</source>
        <translation>kubische Abtastung wird für bis zu drei Achsen unterstützt</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}</source>
        <translation>Dimension {} darf nicht {} sein</translation>
    </message>
    <message>
        <source>dividing in {} is not supported</source>
        <translation>Division in {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>downloads need libcurl, which cannot be loaded: {}</source>
        <translation>Downloads brauchen libcurl, das sich nicht laden lässt: {}</translation>
    </message>
    <message>
        <source>dropout is in training mode; export the model for inference</source>
        <translation>Dropout ist im Trainingsmodus; exportieren Sie das Modell für die Inferenz</translation>
    </message>
    <message>
        <source>dropped, since no output needs it</source>
        <translation>entfällt, da keine Ausgabe davon abhängt</translation>
    </message>
    <message>
        <source>each head&apos;s scores stay in the cache, and nothing is moved</source>
        <translation>die Scores jedes Heads bleiben im Cache, und nichts wird verschoben</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>engines cannot be kept in {}: {}; set ARENASCOPE_ENGINE_CACHE</source>
        <translation>Engines lassen sich nicht in {} ablegen: {}; setzen Sie ARENASCOPE_ENGINE_CACHE</translation>
    </message>
    <message>
        <source>extents of {} and {} cannot be joined side by side</source>
        <translation>die Achsenlängen {} und {} lassen sich nicht nebeneinander zusammenfügen</translation>
    </message>
    <message>
        <source>falling back from {} to {} for {} and {} more nodes: {}</source>
        <translation>Fallback von {} auf {} für {} und {} weitere Knoten: {}</translation>
    </message>
    <message>
        <source>falling back from {} to {} for {}: {}</source>
        <translation>Fallback von {} auf {} für {}: {}</translation>
    </message>
    <message>
        <source>frame {} cannot be decoded</source>
        <translation>Frame {} lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>fused into {}</source>
        <translation>mit {} fusioniert</translation>
    </message>
    <message>
        <source>graph_optimization cannot be &apos;{}&apos;; choose from {}</source>
        <translation>graph_optimization darf nicht „{}“ sein; zur Wahl stehen {}</translation>
    </message>
    <message>
        <source>in the new results, {}</source>
        <translation>in den neuen Ergebnissen: {}</translation>
    </message>
    <message>
        <source>in the old results, {}</source>
        <translation>in den alten Ergebnissen: {}</translation>
    </message>
    <message>
        <source>index {} is outside an axis of {}</source>
        <translation>Index {} liegt außerhalb einer Achse der Länge {}</translation>
    </message>
    <message>
        <source>indices of shape {} do not fit data of shape {}</source>
        <translation>Indizes der Form {} passen nicht zu Daten der Form {}</translation>
    </message>
    <message>
        <source>input {} decides a shape, and differs from what was compiled for</source>
        <translation>Eingabe {} bestimmt eine Form und weicht von dem ab, wofür kompiliert wurde</translation>
    </message>
    <message>
        <source>input {} has shape {}, which is not that of images ({}, where C is 1 or 3)</source>
        <translation>Eingabe {} hat die Form {}, nicht die von Bildern ({}, wobei C 1 oder 3 ist)</translation>
    </message>
    <message>
        <source>input {} has the batch on several axes</source>
        <translation>Eingabe {} hat den Batch auf mehreren Achsen</translation>
    </message>
    <message>
        <source>input {} has the shape {}, which {} does not fit</source>
        <translation>Eingabe {} hat die Form {}, zu der {} nicht passt</translation>
    </message>
    <message>
        <source>input {} has the wrong element type</source>
        <translation>Eingabe {} hat den falschen Elementtyp</translation>
    </message>
    <message>
        <source>input {} has {} axes, but must have {}</source>
        <translation>Eingabe {} hat {} Achsen, muss aber {} haben</translation>
    </message>
    <message>
        <source>input {} has {} axes; the limit is {}</source>
        <translation>Eingabe {} hat {} Achsen; das Limit ist {}</translation>
    </message>
    <message>
        <source>input {} is not a tensor</source>
        <translation>Eingabe {} ist kein Tensor</translation>
    </message>
    <message>
        <source>input {} of {} is missing</source>
        <translation>Eingabe {} von {} fehlt</translation>
    </message>
    <message>
        <source>input {} of {} must be known before a run on the card</source>
        <translation>Eingabe {} von {} muss vor einem Lauf auf der GPU bekannt sein</translation>
    </message>
    <message>
        <source>input {} takes {}, but {} was given</source>
        <translation>Eingabe {} erwartet {}, übergeben wurde aber {}</translation>
    </message>
    <message>
        <source>input {} was not given</source>
        <translation>Eingabe {} wurde nicht übergeben</translation>
    </message>
    <message>
        <source>inputs and outputs</source>
        <translation>Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>it depends on its own output</source>
        <translation>hängt von der eigenen Ausgabe ab</translation>
    </message>
    <message>
        <source>it has another place among the outputs</source>
        <translation>steht an anderer Stelle unter den Ausgaben</translation>
    </message>
    <message>
        <source>it is not in the cache, and --offline or HF_HUB_OFFLINE forbids downloads</source>
        <translation>liegt nicht im Cache, und --offline oder HF_HUB_OFFLINE verbietet Downloads</translation>
    </message>
    <message>
        <source>it is now named {}</source>
        <translation>heißt jetzt {}</translation>
    </message>
    <message>
        <source>it only works out a shape, which the plan knows</source>
        <translation>berechnet nur eine Form, die der Plan schon kennt</translation>
    </message>
    <message>
        <source>it read {} tensors, and now reads {}</source>
        <translation>las {} Tensoren und liest jetzt {}</translation>
    </message>
    <message>
        <source>it reads {} in place of {}</source>
        <translation>liest {} statt {}</translation>
    </message>
    <message>
        <source>it runs on {}: {}</source>
        <translation>läuft auf {}: {}</translation>
    </message>
    <message>
        <source>it swaps rows and columns</source>
        <translation>vertauscht Zeilen und Spalten</translation>
    </message>
    <message>
        <source>it will not be replaced: {}</source>
        <translation>wird nicht ersetzt: {}</translation>
    </message>
    <message>
        <source>its elements are float32 and lie in rows</source>
        <translation>die Elemente sind float32 und liegen zeilenweise vor</translation>
    </message>
    <message>
        <source>its inputs are written straight into its output</source>
        <translation>die Eingaben werden direkt in die Ausgabe geschrieben</translation>
    </message>
    <message>
        <source>its output {} already exists</source>
        <translation>die Ausgabe {} existiert bereits</translation>
    </message>
    <message>
        <source>its weights are constant, so they are packed once</source>
        <translation>die Gewichte sind konstant und werden daher nur einmal gepackt</translation>
    </message>
    <message>
        <source>its weights have other places among its inputs</source>
        <translation>die Gewichte stehen an anderen Stellen unter den Eingaben</translation>
    </message>
    <message>
        <source>kernel_shape is {}, but the weights&apos; is {}</source>
        <translation>kernel_shape ist {}, bei den Gewichten aber {}</translation>
    </message>
    <message>
        <source>kernel_shape is {}, which does not fit an input of shape {}</source>
        <translation>kernel_shape ist {} und passt nicht zu einer Eingabe der Form {}</translation>
    </message>
    <message>
        <source>line {} is not UTF-8 text; save the file as UTF-8</source>
        <translation>Zeile {} ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>line {} is not valid JSON</source>
        <translation>Zeile {} ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>matrices of shape {} do not fit a grid with {} axes</source>
        <translation>Matrizen der Form {} passen nicht zu einem Gitter mit {} Achsen</translation>
    </message>
    <message>
        <source>memory is short, so not all settings were alternated</source>
        <translation>der Speicher ist knapp, daher wurden nicht alle Konfigurationen abwechselnd gemessen</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>moved in front of {}, which then has fewer pixels</source>
        <translation>vor {} verschoben, das dadurch weniger Pixel hat</translation>
    </message>
    <message>
        <source>name a repository on Hugging Face as owner/repository, or one of {}</source>
        <translation>geben Sie ein Repository auf Hugging Face als Eigentümer/Repository an oder eines von {}</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>es ist kein NVIDIA-Treiber installiert</translation>
    </message>
    <message>
        <source>no camera is connected at {}; plug one in, or choose a folder of images</source>
        <translation>an {} ist keine Kamera angeschlossen; schließen Sie eine an oder wählen Sie einen Bildordner</translation>
    </message>
    <message>
        <source>no frame was recorded</source>
        <translation>es wurde kein Frame aufgenommen</translation>
    </message>
    <message>
        <source>no node reads the weight {}, of {}</source>
        <translation>kein Knoten liest das Gewicht {} ({})</translation>
    </message>
    <message>
        <source>no permission to use the camera at {}; join the group &quot;video&quot; and log in again</source>
        <translation>keine Berechtigung für die Kamera an {}; treten Sie der Gruppe „video“ bei und melden Sie sich neu an</translation>
    </message>
    <message>
        <source>no row names the columns id, lower, upper and size</source>
        <translation>keine Zeile nennt die Spalten id, lower, upper und size</translation>
    </message>
    <message>
        <source>no setting is in both</source>
        <translation>keine Konfiguration kommt in beiden vor</translation>
    </message>
    <message>
        <source>no tensor can have the shape {}</source>
        <translation>kein Tensor kann die Form {} haben</translation>
    </message>
    <message>
        <source>no tuned kernel takes this node</source>
        <translation>kein optimierter Kernel übernimmt diesen Knoten</translation>
    </message>
    <message>
        <source>node {} is a variable, and has no output {}</source>
        <translation>Knoten {} ist eine Variable und hat keine Ausgabe {}</translation>
    </message>
    <message>
        <source>node {} is used before it is defined</source>
        <translation>Knoten {} wird vor seiner Definition verwendet</translation>
    </message>
    <message>
        <source>node {} lacks its op, its name or its inputs</source>
        <translation>bei Knoten {} fehlt op, name oder inputs</translation>
    </message>
    <message>
        <source>nothing makes its input {}</source>
        <translation>nichts erzeugt die Eingabe {}</translation>
    </message>
    <message>
        <source>nothing makes the output {}</source>
        <translation>nichts erzeugt die Ausgabe {}</translation>
    </message>
    <message>
        <source>nsize is {}, but must be odd</source>
        <translation>nsize ist {}, muss aber ungerade sein</translation>
    </message>
    <message>
        <source>num_scan_inputs is {}, which does not fit the node</source>
        <translation>num_scan_inputs ist {} und passt nicht zum Knoten</translation>
    </message>
    <message>
        <source>one branch gives {} and the other {}; they must have the same element type and number of axes</source>
        <translation>ein Zweig liefert {}, der andere {}; Elementtyp und Achsenzahl müssen gleich sein</translation>
    </message>
    <message>
        <source>one model has {} inputs, and the other {}</source>
        <translation>das eine Modell hat {} Eingaben, das andere {}</translation>
    </message>
    <message>
        <source>one model has {} outputs, and the other {}</source>
        <translation>das eine Modell hat {} Ausgaben, das andere {}</translation>
    </message>
    <message>
        <source>only one model has the values of {}</source>
        <translation>nur eines der Modelle hat die Werte von {}</translation>
    </message>
    <message>
        <source>only what _contrib_quantize_v2 quantised can be dequantised</source>
        <translation>dequantisieren lässt sich nur, was _contrib_quantize_v2 quantisiert hat</translation>
    </message>
    <message>
        <source>opset 10&apos;s Resize cannot enlarge one axis and shrink another here</source>
        <translation>Resize aus Opset 10 kann hier nicht eine Achse vergrößern und eine andere verkleinern</translation>
    </message>
    <message>
        <source>our own kernel on the card</source>
        <translation>unser eigener Kernel auf der GPU</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>nicht genug Speicher</translation>
    </message>
    <message>
        <source>output {} has no batch dimension, so the batch cannot be 0</source>
        <translation>Ausgabe {} hat keine Batchdimension, daher darf der Batch nicht 0 sein</translation>
    </message>
    <message>
        <source>output {} has the wrong element type</source>
        <translation>Ausgabe {} hat den falschen Elementtyp</translation>
    </message>
    <message>
        <source>output {} needs {} bytes, but has room for {}</source>
        <translation>Ausgabe {} braucht {} Bytes, hat aber nur Platz für {}</translation>
    </message>
    <message>
        <source>output {} of {} is not supported</source>
        <translation>Ausgabe {} von {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>output_padding is {}, which does not fit {} axes</source>
        <translation>output_padding ist {} und passt nicht zu {} Achsen</translation>
    </message>
    <message>
        <source>output_shape is {}, which does not fit {} axes</source>
        <translation>output_shape ist {} und passt nicht zu {} Achsen</translation>
    </message>
    <message>
        <source>output_size is {}, but must be one or two sizes</source>
        <translation>output_size ist {}, muss aber aus einer oder zwei Größen bestehen</translation>
    </message>
    <message>
        <source>p is {}, but must be 1 or 2</source>
        <translation>p ist {}, muss aber 1 oder 2 sein</translation>
    </message>
    <message>
        <source>packed queries, keys and values are not supported</source>
        <translation>gepackte Queries, Keys und Values werden nicht unterstützt</translation>
    </message>
    <message>
        <source>packed weights</source>
        <translation>gepackte Gewichte</translation>
    </message>
    <message>
        <source>past keys need past values, and rule out nonpad_kv_seqlen</source>
        <translation>frühere Keys erfordern frühere Values und schließen nonpad_kv_seqlen aus</translation>
    </message>
    <message>
        <source>pooled_shape is {}, but must have two numbers</source>
        <translation>pooled_shape ist {}, muss aber zwei Zahlen haben</translation>
    </message>
    <message>
        <source>prepared frames</source>
        <translation>vorbereitete Frames</translation>
    </message>
    <message>
        <source>projection_size is not supported with use_sequence_length</source>
        <translation>projection_size wird zusammen mit use_sequence_length nicht unterstützt</translation>
    </message>
    <message>
        <source>qk_matmul_output_mode cannot be {}</source>
        <translation>qk_matmul_output_mode darf nicht {} sein</translation>
    </message>
    <message>
        <source>quantised operands of {} are not supported</source>
        <translation>quantisierte Operanden vom Typ {} werden nicht unterstützt</translation>
    </message>
    <message>
        <source>quantising to {} is not supported</source>
        <translation>Quantisierung zu {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>region {} is in image {}, but there are {}</source>
        <translation>Region {} liegt in Bild {}, es gibt aber nur {}</translation>
    </message>
    <message>
        <source>region {} needs over {} samples across a bin</source>
        <translation>Region {} braucht mehr als {} Abtastpunkte entlang eines Bins</translation>
    </message>
    <message>
        <source>results are exported as .html, .csv, .png or .svg</source>
        <translation>Ergebnisse werden als .html, .csv, .png oder .svg exportiert</translation>
    </message>
    <message>
        <source>row {}: a quote is never closed</source>
        <translation>Zeile {}: Ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>row {}: size is {}, and cannot be negative</source>
        <translation>Zeile {}: size ist {}, darf aber nicht negativ sein</translation>
    </message>
    <message>
        <source>row {}: the header has no column &apos;{}&apos;; it needs id, lower, upper and size</source>
        <translation>Zeile {}: Die Kopfzeile hat keine Spalte „{}“; sie braucht id, lower, upper und size</translation>
    </message>
    <message>
        <source>row {}: the header has the column &apos;{}&apos; more than once</source>
        <translation>Zeile {}: Die Kopfzeile enthält die Spalte „{}“ mehrfach</translation>
    </message>
    <message>
        <source>row {}: there are {} cells for {} columns</source>
        <translation>Zeile {}: Es gibt {} Zellen für {} Spalten</translation>
    </message>
    <message>
        <source>row {}: this is the total of the rows above; remove it, or rename it if it is a buffer</source>
        <translation>Zeile {}: Dies ist die Summe der Zeilen darüber; entfernen Sie sie oder benennen Sie sie um, falls sie ein Puffer ist</translation>
    </message>
    <message>
        <source>row {}: upper is {}, and must be above lower, which is {}</source>
        <translation>Zeile {}: upper ist {}, muss aber größer als lower ({}) sein</translation>
    </message>
    <message>
        <source>row {}: {} is &apos;{}&apos;; write it as a whole number in plain digits, below 2^63</source>
        <translation>Zeile {}: {} ist „{}“; schreiben Sie eine ganze Zahl unter 2^63, nur aus Ziffern</translation>
    </message>
    <message>
        <source>row {}: {} is missing</source>
        <translation>Zeile {}: {} fehlt</translation>
    </message>
    <message>
        <source>several moves in a row come to one</source>
        <translation>mehrere Verschiebungen hintereinander ergeben eine einzige</translation>
    </message>
    <message>
        <source>size is {}, but must be at least 1</source>
        <translation>size ist {}, muss aber mindestens 1 sein</translation>
    </message>
    <message>
        <source>static_shape fixes every size, so {} cannot change between runs</source>
        <translation>static_shape legt jede Größe fest, daher kann sich {} zwischen Läufen nicht ändern</translation>
    </message>
    <message>
        <source>statistics cannot be kept as {}</source>
        <translation>Statistiken lassen sich nicht als {} speichern</translation>
    </message>
    <message>
        <source>subgraphs and functions are nested more than {} deep</source>
        <translation>Teilgraphen und Funktionen sind mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>subgraphs and functions expand to more than {} nodes</source>
        <translation>Teilgraphen und Funktionen ergeben aufgelöst mehr als {} Knoten</translation>
    </message>
    <message>
        <source>subgraphs are nested more than {} deep</source>
        <translation>Teilgraphen sind mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>target_shape needs an input of a fixed size, not {}</source>
        <translation>target_shape braucht eine Eingabe fester Größe, nicht {}</translation>
    </message>
    <message>
        <source>tensor {} cannot have the shape {}</source>
        <translation>Tensor {} kann nicht die Form {} haben</translation>
    </message>
    <message>
        <source>tensor {} has {} axes; the limit is {}</source>
        <translation>Tensor {} hat {} Achsen; das Limit ist {}</translation>
    </message>
    <message>
        <source>tensor {} is external, but names no file</source>
        <translation>Tensor {} ist extern, nennt aber keine Datei</translation>
    </message>
    <message>
        <source>tensor {} is {} {}, but holds another amount of data</source>
        <translation>Tensor {} ist {} {}, enthält aber eine andere Datenmenge</translation>
    </message>
    <message>
        <source>tensors of {} are not supported</source>
        <translation>Tensoren vom Typ {} werden nicht unterstützt</translation>
    </message>
    <message>
        <source>that alignment takes {} landmarks, and the model&apos;s boxes have {}</source>
        <translation>diese Ausrichtung braucht {} Landmarken, die Boxen des Modells haben aber {}</translation>
    </message>
    <message>
        <source>that dimension was not left open when the model was compiled</source>
        <translation>diese Dimension wurde beim Kompilieren des Modells nicht offen gelassen</translation>
    </message>
    <message>
        <source>the .npy header is damaged</source>
        <translation>der .npy-Header ist beschädigt</translation>
    </message>
    <message>
        <source>the .params file is from Gluon&apos;s save_parameters, whose names match no symbol; load it into its network in MXNet, and write a pair with export</source>
        <translation>die .params-Datei stammt von Gluons save_parameters, dessen Namen zu keinem Symbol passen; laden Sie sie in MXNet in ihr Netz und schreiben Sie mit export ein Dateipaar</translation>
    </message>
    <message>
        <source>the .params file lacks {} of the graph&apos;s {} weights: {}</source>
        <translation>in der .params-Datei fehlen {} der {} Gewichte des Graphen: {}</translation>
    </message>
    <message>
        <source>the CPU provider has no options, so provider.{} cannot be set</source>
        <translation>der CPU-Provider hat keine Optionen, daher lässt sich provider.{} nicht setzen</translation>
    </message>
    <message>
        <source>the CUDA module cannot be loaded: {}</source>
        <translation>das CUDA-Modul lässt sich nicht laden: {}</translation>
    </message>
    <message>
        <source>the CUDA module is not installed: there is no {}</source>
        <translation>das CUDA-Modul ist nicht installiert: {} fehlt</translation>
    </message>
    <message>
        <source>the CUDA module {} is from another release</source>
        <translation>das CUDA-Modul {} stammt aus einer anderen Version</translation>
    </message>
    <message>
        <source>the JSON has a number that is too large</source>
        <translation>das JSON enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>the JSON is damaged at line {}</source>
        <translation>das JSON ist in Zeile {} beschädigt</translation>
    </message>
    <message>
        <source>the JSON is neither a list of names nor a map from index to name</source>
        <translation>das JSON ist weder eine Liste von Namen noch eine Zuordnung von Indizes zu Namen</translation>
    </message>
    <message>
        <source>the JSON is nested more than {} deep</source>
        <translation>das JSON ist mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the NVIDIA driver fails with error {} in {}</source>
        <translation>der NVIDIA-Treiber meldet Fehler {} in {}</translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no card</source>
        <translation>der NVIDIA-Treiber findet keine GPU</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it runs CUDA {}, and this build needs {}</source>
        <translation>der NVIDIA-Treiber ist zu alt: Er unterstützt CUDA {}, dieser Build braucht aber {}</translation>
    </message>
    <message>
        <source>the TIFF image is cut off or damaged, or has more than 16 bits a sample</source>
        <translation>das TIFF-Bild ist abgeschnitten oder beschädigt oder hat mehr als 16 Bit pro Kanal</translation>
    </message>
    <message>
        <source>the TensorRT provider has loaded no library with {}</source>
        <translation>der TensorRT-Provider hat keine Bibliothek mit {} geladen</translation>
    </message>
    <message>
        <source>the activation {} is not supported</source>
        <translation>die Aktivierung {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the answer from {} is not one of Hugging Face&apos;s</source>
        <translation>die Antwort von {} stammt nicht von Hugging Face</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; a batch of about {} would fit</source>
        <translation>Arena, Ein- und Ausgaben brauchen {} bei Batch {}, das Limit ist aber {}; ein Batch von etwa {} würde passen</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; no batch would fit at these sizes</source>
        <translation>Arena, Ein- und Ausgaben brauchen {} bei Batch {}, das Limit ist aber {}; bei diesen Größen würde kein Batch passen</translation>
    </message>
    <message>
        <source>the array has more than {} axes</source>
        <translation>das Array hat mehr als {} Achsen</translation>
    </message>
    <message>
        <source>the array holds Python objects; save an array of numbers</source>
        <translation>das Array enthält Python-Objekte; speichern Sie ein Array aus Zahlen</translation>
    </message>
    <message>
        <source>the array holds records; save each field as an array of its own</source>
        <translation>das Array enthält Records; speichern Sie jedes Feld als eigenes Array</translation>
    </message>
    <message>
        <source>the array {} is cut off</source>
        <translation>das Array {} ist abgeschnitten</translation>
    </message>
    <message>
        <source>the array&apos;s type is &apos;{}&apos;; convert it to booleans, integers or floats of at most 64 bits</source>
        <translation>das Array hat den Typ „{}“; konvertieren Sie es in boolesche Werte, Ganz- oder Gleitkommazahlen mit höchstens 64 Bit</translation>
    </message>
    <message>
        <source>the aspect ratio of {} cannot be kept</source>
        <translation>das Seitenverhältnis von {} lässt sich nicht beibehalten</translation>
    </message>
    <message>
        <source>the axis has {} elements, but K is {}</source>
        <translation>die Achse hat {} Elemente, K ist aber {}</translation>
    </message>
    <message>
        <source>the axis has {} elements, but needs at least {}</source>
        <translation>die Achse hat {} Elemente, braucht aber mindestens {}</translation>
    </message>
    <message>
        <source>the axis must be one number, not {}</source>
        <translation>die Achse muss eine einzelne Zahl sein, nicht {}</translation>
    </message>
    <message>
        <source>the batch cannot be opened ({})</source>
        <translation>der Batch lässt sich nicht variabel machen ({})</translation>
    </message>
    <message>
        <source>the batch cannot be {}</source>
        <translation>der Batch darf nicht {} sein</translation>
    </message>
    <message>
        <source>the batch is {}, but at most {} was planned for, and it cannot run in groups, since its rows may depend on each other</source>
        <translation>der Batch ist {}, geplant war aber höchstens {}, und er kann nicht in Gruppen laufen, da seine Zeilen voneinander abhängen können</translation>
    </message>
    <message>
        <source>the batch is {}, but the inputs and outputs have room for {}</source>
        <translation>der Batch ist {}, die Ein- und Ausgaben haben aber nur Platz für {}</translation>
    </message>
    <message>
        <source>the batch is {}, but the model takes {} at a time</source>
        <translation>der Batch ist {}, das Modell verarbeitet aber jeweils {}</translation>
    </message>
    <message>
        <source>the batch runs in groups, and their outputs differ in shape</source>
        <translation>der Batch läuft in Gruppen, deren Ausgaben verschiedene Formen haben</translation>
    </message>
    <message>
        <source>the bias has {} elements, but there are {} filters</source>
        <translation>der Bias hat {} Elemente, es gibt aber {} Filter</translation>
    </message>
    <message>
        <source>the bits of {} cannot be read as {}</source>
        <translation>die Bits von {} lassen sich nicht als {} lesen</translation>
    </message>
    <message>
        <source>the block size cannot be {}</source>
        <translation>die Blockgröße darf nicht {} sein</translation>
    </message>
    <message>
        <source>the bodies of {} are too deep or too many to compare</source>
        <translation>die Rümpfe von {} sind für einen Vergleich zu tief oder zu zahlreich</translation>
    </message>
    <message>
        <source>the body gives {} outputs, too few for {} carried values</source>
        <translation>der Rumpf liefert {} Ausgaben, zu wenige für {} mitgeführte Werte</translation>
    </message>
    <message>
        <source>the body gives {} results, and the node has {}</source>
        <translation>der Rumpf liefert {} Ergebnisse, der Knoten hat aber {}</translation>
    </message>
    <message>
        <source>the body&apos;s condition is {}, but must be one bool</source>
        <translation>die Bedingung des Rumpfs ist {}, muss aber ein einzelner bool sein</translation>
    </message>
    <message>
        <source>the branches give {} and {} outputs, and the node has {}</source>
        <translation>die Zweige liefern {} und {} Ausgaben, der Knoten hat aber {}</translation>
    </message>
    <message>
        <source>the buffers&apos; sizes add up to more than 64 bits can hold</source>
        <translation>die Summe der Puffergrößen passt nicht in 64 Bit</translation>
    </message>
    <message>
        <source>the builds or their libraries differ</source>
        <translation>die Builds oder ihre Bibliotheken unterscheiden sich</translation>
    </message>
    <message>
        <source>the camera gives no frames; another program may be using it</source>
        <translation>die Kamera liefert keine Frames; vielleicht verwendet ein anderes Programm sie</translation>
    </message>
    <message>
        <source>the camera stopped giving frames; was it unplugged?</source>
        <translation>die Kamera liefert keine Frames mehr; wurde sie getrennt?</translation>
    </message>
    <message>
        <source>the card gives only the first output of {}</source>
        <translation>die GPU liefert nur die erste Ausgabe von {}</translation>
    </message>
    <message>
        <source>the card has no kernels for {}</source>
        <translation>die GPU hat keine Kernel für {}</translation>
    </message>
    <message>
        <source>the card has only the norms 1 and 2</source>
        <translation>die GPU kennt nur die Normen 1 und 2</translation>
    </message>
    <message>
        <source>the card resizes only axes of a fixed size</source>
        <translation>die GPU skaliert nur Achsen fester Größe</translation>
    </message>
    <message>
        <source>the card resizes only by constant scales, or to given sizes</source>
        <translation>die GPU skaliert nur mit konstanten Faktoren oder auf vorgegebene Größen</translation>
    </message>
    <message>
        <source>the card takes at most three spatial axes</source>
        <translation>die GPU verarbeitet höchstens drei räumliche Achsen</translation>
    </message>
    <message>
        <source>the card takes no window, stride or padding above {}</source>
        <translation>die GPU verarbeitet Fenster, Stride und Padding nur bis {}</translation>
    </message>
    <message>
        <source>the card takes only sequences of one length</source>
        <translation>die GPU verarbeitet nur Sequenzen gleicher Länge</translation>
    </message>
    <message>
        <source>the cards differ</source>
        <translation>die GPUs unterscheiden sich</translation>
    </message>
    <message>
        <source>the class index {} is above the limit of {}</source>
        <translation>der Klassenindex {} liegt über dem Limit von {}</translation>
    </message>
    <message>
        <source>the condition chose a branch that does not fit these sizes</source>
        <translation>die Bedingung hat einen Zweig gewählt, der nicht zu diesen Größen passt</translation>
    </message>
    <message>
        <source>the condition has {} elements, but must have {}</source>
        <translation>die Bedingung hat {} Elemente, muss aber {} haben</translation>
    </message>
    <message>
        <source>the condition holds {}, but must hold bool</source>
        <translation>die Bedingung enthält {}, muss aber bool enthalten</translation>
    </message>
    <message>
        <source>the connection to {} failed: {}</source>
        <translation>die Verbindung zu {} ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>the count has {} elements, but must have {}</source>
        <translation>die Iterationszahl hat {} Elemente, muss aber {} haben</translation>
    </message>
    <message>
        <source>the data has a batch of {}, but the indices have {}</source>
        <translation>die Daten haben die Batchgröße {}, die Indizes aber {}</translation>
    </message>
    <message>
        <source>the data has an extent of {}, but the indices have {}</source>
        <translation>die Daten haben die Achsenlänge {}, die Indizes aber {}</translation>
    </message>
    <message>
        <source>the device at {} captures no video; choose another camera</source>
        <translation>das Gerät an {} liefert kein Video; wählen Sie eine andere Kamera</translation>
    </message>
    <message>
        <source>the device cannot capture video, or another program is using it</source>
        <translation>das Gerät kann kein Video liefern, oder ein anderes Programm verwendet es</translation>
    </message>
    <message>
        <source>the equation &quot;{}&quot; does not fit the inputs</source>
        <translation>die Gleichung „{}“ passt nicht zu den Eingaben</translation>
    </message>
    <message>
        <source>the extent {} must not change between runs</source>
        <translation>die Achsenlänge {} darf sich zwischen Läufen nicht ändern</translation>
    </message>
    <message>
        <source>the fallback failed too: {}</source>
        <translation>auch der Fallback ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>the file claims {} arrays; the limit is {}</source>
        <translation>die Datei gibt {} Arrays an; das Limit ist {}</translation>
    </message>
    <message>
        <source>the file declares {} as {}, but it comes out as {}</source>
        <translation>die Datei deklariert {} als {}, es ergibt sich aber {}</translation>
    </message>
    <message>
        <source>the file does not hold an image</source>
        <translation>die Datei enthält kein Bild</translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .onnx is replaced</source>
        <translation>die Datei existiert bereits, und ersetzt wird nur eine, deren Name auf .onnx endet</translation>
    </message>
    <message>
        <source>the file has changed since it was opened; open it again</source>
        <translation>die Datei hat sich seit dem Öffnen geändert; öffnen Sie sie erneut</translation>
    </message>
    <message>
        <source>the file has no labels</source>
        <translation>die Datei enthält keine Labels</translation>
    </message>
    <message>
        <source>the file has version {} of the .npy format, and 1 to 3 can be read</source>
        <translation>die Datei hat Version {} des .npy-Formats, lesbar sind aber nur 1 bis 3</translation>
    </message>
    <message>
        <source>the file has {} names for {} arrays</source>
        <translation>die Datei hat {} Namen für {} Arrays</translation>
    </message>
    <message>
        <source>the file has {}, and the cache&apos;s disk has room for {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation>die Datei ist {} groß, auf dem Datenträger des Caches ist aber nur Platz für {}; mit ARENASCOPE_CACHE wählen Sie einen anderen Ordner für Modelle</translation>
    </message>
    <message>
        <source>the file is cut off in its header</source>
        <translation>die Datei ist im Header abgeschnitten</translation>
    </message>
    <message>
        <source>the file is cut off or damaged; download or export it again</source>
        <translation>die Datei ist abgeschnitten oder beschädigt; laden Sie sie erneut herunter oder exportieren Sie sie neu</translation>
    </message>
    <message>
        <source>the file is cut off: it has {} bytes, and {} are needed from byte {}</source>
        <translation>die Datei ist abgeschnitten: Sie hat {} Bytes, benötigt werden aber {} ab Byte {}</translation>
    </message>
    <message>
        <source>the file is cut off: its JSON does not end</source>
        <translation>die Datei ist abgeschnitten: Ihr JSON hat kein Ende</translation>
    </message>
    <message>
        <source>the file is cut off: {} bytes are needed at offset {}, and {} are left</source>
        <translation>die Datei ist abgeschnitten: {} Bytes werden bei Offset {} benötigt, übrig sind aber nur {}</translation>
    </message>
    <message>
        <source>the file is cut off: {} {} needs {} bytes, and it has {}</source>
        <translation>die Datei ist abgeschnitten: {} {} braucht {} Bytes, vorhanden sind aber nur {}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {}</source>
        <translation>die Datei ist größer als das Limit von {}</translation>
    </message>
    <message>
        <source>the file is neither an image nor a video that can be decoded</source>
        <translation>die Datei lässt sich weder als Bild noch als Video dekodieren</translation>
    </message>
    <message>
        <source>the file names no operator set, so it is cut off or older than ONNX 1.0</source>
        <translation>die Datei nennt kein Opset, ist also abgeschnitten oder älter als ONNX 1.0</translation>
    </message>
    <message>
        <source>the first model finds nothing in the reference photo</source>
        <translation>das erste Modell findet im Referenzfoto nichts</translation>
    </message>
    <message>
        <source>the formats are {} and {}, whose operators have other names; export one to compare their nodes</source>
        <translation>die Formate sind {} und {}, deren Operatoren verschieden heißen; exportieren Sie eines der Modelle, um die Knoten zu vergleichen</translation>
    </message>
    <message>
        <source>the graph has more than {} nodes</source>
        <translation>der Graph hat mehr als {} Knoten</translation>
    </message>
    <message>
        <source>the graph has more than {} tensors</source>
        <translation>der Graph hat mehr als {} Tensoren</translation>
    </message>
    <message>
        <source>the graph has {} nodes; the limit is {}</source>
        <translation>der Graph hat {} Knoten; das Limit ist {}</translation>
    </message>
    <message>
        <source>the graph is too large for a picture that can be read; export it as SVG</source>
        <translation>der Graph ist zu groß für ein lesbares Bild; exportieren Sie ihn als SVG</translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}, so a larger one is run in a loop ({})</source>
        <translation>der Graph ist für Batch {} geschrieben, daher läuft ein größerer Batch in einer Schleife ({})</translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}; it was rewritten for any batch, and checked against single runs</source>
        <translation>der Graph ist für Batch {} geschrieben; er wurde für beliebige Batches umgeschrieben und gegen Einzelläufe geprüft</translation>
    </message>
    <message>
        <source>the graph only works at batch {}, so the file&apos;s batch is fixed</source>
        <translation>der Graph funktioniert nur bei Batch {}, daher ist der Batch der Datei fest</translation>
    </message>
    <message>
        <source>the groups hold {} channels, but there are {}</source>
        <translation>die Gruppen umfassen {} Kanäle, es gibt aber {}</translation>
    </message>
    <message>
        <source>the host knows these numbers from the shapes</source>
        <translation>der Host kennt diese Zahlen aus den Formen</translation>
    </message>
    <message>
        <source>the image file is larger than the limit of {}</source>
        <translation>die Bilddatei ist größer als das Limit von {}</translation>
    </message>
    <message>
        <source>the image is cut off or damaged, and cannot be decoded</source>
        <translation>das Bild ist abgeschnitten oder beschädigt und lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the image is larger than the limit of {} megapixels</source>
        <translation>das Bild ist größer als das Limit von {} Megapixeln</translation>
    </message>
    <message>
        <source>the images between its steps are too large for the cache, so it runs on bands of rows</source>
        <translation>die Bilder zwischen den Schritten sind zu groß für den Cache, daher wird in Streifen von Zeilen gerechnet</translation>
    </message>
    <message>
        <source>the input has {} channels, but the weights expect {}</source>
        <translation>die Eingabe hat {} Kanäle, die Gewichte erwarten aber {}</translation>
    </message>
    <message>
        <source>the input is {} wide with its padding, but the window needs {}</source>
        <translation>die Eingabe ist samt Padding {} breit, das Fenster braucht aber {}</translation>
    </message>
    <message>
        <source>the input must have one zero point</source>
        <translation>die Eingabe muss genau einen Nullpunkt haben</translation>
    </message>
    <message>
        <source>the input {} takes {}, and was given {} of shape {}</source>
        <translation>die Eingabe {} erwartet {}, erhielt aber {} der Form {}</translation>
    </message>
    <message>
        <source>the inputs mix {} and {}</source>
        <translation>die Eingaben mischen {} und {}</translation>
    </message>
    <message>
        <source>the inputs&apos; names or shapes differ</source>
        <translation>die Namen oder Formen der Eingaben unterscheiden sich</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; in id2label is no class index</source>
        <translation>der Schlüssel „{}“ in id2label ist kein Klassenindex</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; is no class index, and there is no id2label</source>
        <translation>der Schlüssel „{}“ ist kein Klassenindex, und id2label fehlt</translation>
    </message>
    <message>
        <source>the largest batch cannot be {}</source>
        <translation>der größte Batch darf nicht {} sein</translation>
    </message>
    <message>
        <source>the last axis holds complex numbers, and cannot be transformed</source>
        <translation>die letzte Achse enthält komplexe Zahlen und lässt sich nicht transformieren</translation>
    </message>
    <message>
        <source>the last axis of a signal must have 1 or 2 elements, not {}</source>
        <translation>die letzte Achse eines Signals muss 1 oder 2 Elemente haben, nicht {}</translation>
    </message>
    <message>
        <source>the left matrix has {} columns, but the right one has {} rows</source>
        <translation>die linke Matrix hat {} Spalten, die rechte aber {} Zeilen</translation>
    </message>
    <message>
        <source>the length is {}, but must be at least {}</source>
        <translation>die Länge ist {}, muss aber mindestens {} sein</translation>
    </message>
    <message>
        <source>the list of batch sizes is empty; give one such as 1,2,4 or 1-8</source>
        <translation>die Liste der Batchgrößen ist leer; geben Sie etwa 1,2,4 oder 1-8 an</translation>
    </message>
    <message>
        <source>the list of files has more than {} pages</source>
        <translation>die Dateiliste hat mehr als {} Seiten</translation>
    </message>
    <message>
        <source>the loop went past its cap of {} turns</source>
        <translation>die Schleife hat ihre Obergrenze von {} Iterationen überschritten</translation>
    </message>
    <message>
        <source>the machine was busy: other work took {}% of its cores</source>
        <translation>der Rechner war ausgelastet: Andere Arbeit belegte {} % seiner Kerne</translation>
    </message>
    <message>
        <source>the machines differ: {}, and {}</source>
        <translation>die Rechner unterscheiden sich: {} und {}</translation>
    </message>
    <message>
        <source>the metadata {}: {} is now {}</source>
        <translation>Metadaten {}: {} ist jetzt {}</translation>
    </message>
    <message>
        <source>the model cannot run, for {} reasons:</source>
        <translation>das Modell ist aus {} Gründen nicht ausführbar:</translation>
    </message>
    <message>
        <source>the model has no batch dimension, so the batch cannot be {}</source>
        <translation>das Modell hat keine Batchdimension, daher darf der Batch nicht {} sein</translation>
    </message>
    <message>
        <source>the model has no inputs</source>
        <translation>das Modell hat keine Eingaben</translation>
    </message>
    <message>
        <source>the model has no outputs</source>
        <translation>das Modell hat keine Ausgaben</translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them: {}</source>
        <translation>das Modell hat mehrere Eingaben; nennen Sie eine davon: {}</translation>
    </message>
    <message>
        <source>the model has {} inputs and {} outputs, not {} and {}</source>
        <translation>das Modell hat {} Eingaben und {} Ausgaben, nicht {} und {}</translation>
    </message>
    <message>
        <source>the model has {} inputs, and only a model with one can run on images</source>
        <translation>das Modell hat {} Eingaben, auf Bildern läuft aber nur ein Modell mit genau einer</translation>
    </message>
    <message>
        <source>the model is untrained, so its predictions mean nothing</source>
        <translation>das Modell ist untrainiert, seine Vorhersagen sind daher bedeutungslos</translation>
    </message>
    <message>
        <source>the model&apos;s scores for this image are not finite numbers</source>
        <translation>die Scores des Modells für dieses Bild sind keine endlichen Zahlen</translation>
    </message>
    <message>
        <source>the models differ: {}, and {}</source>
        <translation>die Modelle unterscheiden sich: {} und {}</translation>
    </message>
    <message>
        <source>the nodes of {} differ: {} of them</source>
        <translation>die Knoten von {} unterscheiden sich: {} davon</translation>
    </message>
    <message>
        <source>the number of threads must be from 1 to {}</source>
        <translation>die Anzahl der Threads muss zwischen 1 und {} liegen</translation>
    </message>
    <message>
        <source>the operator {} has no CUDA kernel in this form</source>
        <translation>der Operator {} hat in dieser Variante keinen CUDA-Kernel</translation>
    </message>
    <message>
        <source>the operator {} has no kernel</source>
        <translation>der Operator {} hat keinen Kernel</translation>
    </message>
    <message>
        <source>the operator {} is not supported</source>
        <translation>der Operator {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the opset of {}: {} is now {}</source>
        <translation>Opset von {}: {} ist jetzt {}</translation>
    </message>
    <message>
        <source>the option device must be a card&apos;s number, from 0, not {}</source>
        <translation>die Option device muss die Nummer einer GPU sein (ab 0), nicht {}</translation>
    </message>
    <message>
        <source>the output would have an extent of {}, which is below {}</source>
        <translation>die Ausgabe hätte die Achsenlänge {}, also weniger als {}</translation>
    </message>
    <message>
        <source>the output would have {} axes; the limit is {}</source>
        <translation>die Ausgabe hätte {} Achsen; das Limit ist {}</translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on the elements of {}, which are only known during a run</source>
        <translation>die Form der Ausgabe hängt von den Elementen von {} ab, die erst während eines Laufs bekannt sind</translation>
    </message>
    <message>
        <source>the output&apos;s shape {} is too large to work out</source>
        <translation>die Form {} der Ausgabe ist zu groß, um sie zu berechnen</translation>
    </message>
    <message>
        <source>the parts add up to {}, but the axis has {}</source>
        <translation>die Teile ergeben zusammen {}, die Achse hat aber {}</translation>
    </message>
    <message>
        <source>the plain path runs each node as it stands</source>
        <translation>der einfache Pfad führt jeden Knoten unverändert aus</translation>
    </message>
    <message>
        <source>the plan has {} offsets for {} buffers</source>
        <translation>der Plan hat {} Offsets für {} Puffer</translation>
    </message>
    <message>
        <source>the precision is {} and not {}: only NVIDIA_TF32_OVERRIDE=0 keeps TensorRT from TF32, and it keeps every library from it</source>
        <translation>die Genauigkeit ist {} statt {}: Nur NVIDIA_TF32_OVERRIDE=0 hält TensorRT von TF32 ab, und das gilt dann für alle Bibliotheken</translation>
    </message>
    <message>
        <source>the processor is set to save power</source>
        <translation>der Prozessor ist auf Energiesparen eingestellt</translation>
    </message>
    <message>
        <source>the rank of {} changes between runs</source>
        <translation>der Rang von {} ändert sich zwischen Läufen</translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s outputs</source>
        <translation>das Rezept „{}“ ist anhand der Ausgaben des Modells geraten</translation>
    </message>
    <message>
        <source>the recipe gives no classes, so labels do not apply</source>
        <translation>das Rezept liefert keine Klassen, daher sind Labels nicht anwendbar</translation>
    </message>
    <message>
        <source>the recipe has a number that is too large</source>
        <translation>das Rezept enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>the recipe has an unknown key, &quot;{}&quot;</source>
        <translation>das Rezept enthält den unbekannten Schlüssel „{}“</translation>
    </message>
    <message>
        <source>the recipe has {} priors, but the model has {} boxes</source>
        <translation>das Rezept hat {} Anker, das Modell aber {} Boxen</translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, with values from 0 to {}</source>
        <translation>das Rezept ist geraten: Das Bild wird auf {}×{} gebracht, mit Werten von 0 bis {}</translation>
    </message>
    <message>
        <source>the recipe is for a classifier, but the model&apos;s first output is not one score for each class</source>
        <translation>das Rezept gilt für einen Klassifikator, die erste Ausgabe des Modells ist aber nicht ein Score pro Klasse</translation>
    </message>
    <message>
        <source>the recipe is not a JSON object</source>
        <translation>das Rezept ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the recipe is not a JSON object: see line {}</source>
        <translation>das Rezept ist kein JSON-Objekt: siehe Zeile {}</translation>
    </message>
    <message>
        <source>the recipe takes an output named {}, and the model has none</source>
        <translation>das Rezept erwartet eine Ausgabe namens {}, die das Modell nicht hat</translation>
    </message>
    <message>
        <source>the recipe takes outputs of the shape {}, but the model&apos;s are {}</source>
        <translation>das Rezept erwartet Ausgaben der Form {}, die des Modells sind aber {}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;version&quot; must be {}</source>
        <translation>„version“ im Rezept muss {} sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a list</source>
        <translation>„{}“ im Rezept muss eine Liste sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a number</source>
        <translation>„{}“ im Rezept muss eine Zahl sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a whole number</source>
        <translation>„{}“ im Rezept muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be an object</source>
        <translation>„{}“ im Rezept muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be from {} to {}</source>
        <translation>„{}“ im Rezept muss zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be one of {}</source>
        <translation>„{}“ im Rezept muss einer dieser Werte sein: {}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be text</source>
        <translation>„{}“ im Rezept muss Text sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must include {}</source>
        <translation>„{}“ im Rezept muss {} enthalten</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a height and a width</source>
        <translation>„{}“ im Rezept muss eine Höhe und eine Breite enthalten</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list one number, or three</source>
        <translation>„{}“ im Rezept muss eine Zahl oder drei enthalten</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be 0</source>
        <translation>„{}“ im Rezept darf nicht 0 sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be empty</source>
        <translation>„{}“ im Rezept darf nicht leer sein</translation>
    </message>
    <message>
        <source>the recipe&apos;s {} labels are left out, as the model has {} classes</source>
        <translation>die {} Labels des Rezepts entfallen, da das Modell {} Klassen hat</translation>
    </message>
    <message>
        <source>the recording has already ended</source>
        <translation>die Aufnahme ist bereits beendet</translation>
    </message>
    <message>
        <source>the region has {} numbers, but must have {}</source>
        <translation>die Region hat {} Zahlen, muss aber {} haben</translation>
    </message>
    <message>
        <source>the rows of {} would be interleaved</source>
        <translation>die Zeilen von {} wären ineinander verschränkt</translation>
    </message>
    <message>
        <source>the safetensors file is cut off; download it again</source>
        <translation>die safetensors-Datei ist abgeschnitten; laden Sie sie erneut herunter</translation>
    </message>
    <message>
        <source>the safetensors header is damaged at tensor {}</source>
        <translation>der safetensors-Header ist bei Tensor {} beschädigt</translation>
    </message>
    <message>
        <source>the safetensors header is damaged; download the file again</source>
        <translation>der safetensors-Header ist beschädigt; laden Sie die Datei erneut herunter</translation>
    </message>
    <message>
        <source>the second model&apos;s recipe cannot name a third</source>
        <translation>das Rezept des zweiten Modells darf kein drittes nennen</translation>
    </message>
    <message>
        <source>the server gives no checksum for {}; if the repository is gated, set HF_TOKEN to a token that may read it</source>
        <translation>der Server liefert keine Prüfsumme für {}; falls das Repository zugangsbeschränkt ist, setzen Sie HF_TOKEN auf ein Token mit Leserecht</translation>
    </message>
    <message>
        <source>the server is busy or has failed (HTTP {}) at {}; try again later</source>
        <translation>der Server ist überlastet oder ausgefallen (HTTP {}) bei {}; versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the server lists a file whose name is not safe to write: {}</source>
        <translation>der Server nennt eine Datei, die sich unter ihrem Namen nicht gefahrlos schreiben lässt: {}</translation>
    </message>
    <message>
        <source>the server refused {} (HTTP {})</source>
        <translation>der Server hat {} abgelehnt (HTTP {})</translation>
    </message>
    <message>
        <source>the sha256 of {} is not 64 hexadecimal digits in lower case</source>
        <translation>der sha256-Wert von {} besteht nicht aus 64 kleingeschriebenen Hexadezimalziffern</translation>
    </message>
    <message>
        <source>the shape of output {} depends on the image, so the recipe can only take ready-made boxes or statistics from it</source>
        <translation>die Form der Ausgabe {} hängt vom Bild ab, daher kann das Rezept ihr nur fertige Boxen oder Statistiken entnehmen</translation>
    </message>
    <message>
        <source>the shape {} cannot be broadcast to {}</source>
        <translation>die Form {} lässt sich nicht auf {} broadcasten</translation>
    </message>
    <message>
        <source>the shape {} cannot be reshaped to {}</source>
        <translation>die Form {} lässt sich nicht in {} umformen</translation>
    </message>
    <message>
        <source>the shape {} cannot be split into {} heads</source>
        <translation>die Form {} lässt sich nicht in {} Heads aufteilen</translation>
    </message>
    <message>
        <source>the shape {} has no meaning</source>
        <translation>die Form {} ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>the shape {} is only known during a run</source>
        <translation>die Form {} ist erst während eines Laufs bekannt</translation>
    </message>
    <message>
        <source>the shape {} is too small to be cut to {}</source>
        <translation>die Form {} ist zu klein, um auf {} zugeschnitten zu werden</translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be broadcast together</source>
        <translation>die Formen {} und {} lassen sich nicht gemeinsam broadcasten</translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be joined along axis {}</source>
        <translation>die Formen {} und {} lassen sich nicht entlang der Achse {} zusammenfügen</translation>
    </message>
    <message>
        <source>the stream gives no frames</source>
        <translation>der Stream liefert keine Frames</translation>
    </message>
    <message>
        <source>the stream has ended, or its connection was lost</source>
        <translation>der Stream ist zu Ende, oder die Verbindung ist abgerissen</translation>
    </message>
    <message>
        <source>the subgraph takes {} inputs, but is given {}</source>
        <translation>der Teilgraph erwartet {} Eingaben, erhält aber {}</translation>
    </message>
    <message>
        <source>the updates have an extent of {}, but the indices ask for {}</source>
        <translation>die Updates haben die Achsenlänge {}, die Indizes verlangen aber {}</translation>
    </message>
    <message>
        <source>the updates have the shape {}, but the indices ask for {}</source>
        <translation>die Updates haben die Form {}, die Indizes verlangen aber {}</translation>
    </message>
    <message>
        <source>the value has {} elements, but must have one</source>
        <translation>der Wert hat {} Elemente, muss aber genau eines haben</translation>
    </message>
    <message>
        <source>the video could not be written whole; is the disk full?</source>
        <translation>das Video ließ sich nicht vollständig schreiben; ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>the video has no frame that can be decoded</source>
        <translation>das Video enthält keinen dekodierbaren Frame</translation>
    </message>
    <message>
        <source>the video is cut off after {} of its {} frames</source>
        <translation>das Video ist nach {} seiner {} Frames abgeschnitten</translation>
    </message>
    <message>
        <source>the weight {} cannot have the shape {}</source>
        <translation>das Gewicht {} kann nicht die Form {} haben</translation>
    </message>
    <message>
        <source>the weight {} is missing, and nothing gives its shape</source>
        <translation>das Gewicht {} fehlt, und nichts gibt seine Form an</translation>
    </message>
    <message>
        <source>the weights are from {}</source>
        <translation>die Gewichte stammen aus {}</translation>
    </message>
    <message>
        <source>the weights are from {}, the newest epoch ({})</source>
        <translation>die Gewichte stammen aus {}, der neuesten Epoche ({})</translation>
    </message>
    <message>
        <source>the weights are missing: no file such as {}-0000.params is beside the symbol; name one with --params</source>
        <translation>die Gewichte fehlen: Neben dem Symbol liegt keine Datei wie {}-0000.params; geben Sie eine mit --params an</translation>
    </message>
    <message>
        <source>the weights file {} is cut off; download it again</source>
        <translation>die Gewichtsdatei {} ist abgeschnitten; laden Sie sie erneut herunter</translation>
    </message>
    <message>
        <source>the weights file {} is missing; put it beside the model</source>
        <translation>die Gewichtsdatei {} fehlt; legen Sie sie neben das Modell</translation>
    </message>
    <message>
        <source>the weights file {} is outside the model&apos;s folder, so it is not read</source>
        <translation>die Gewichtsdatei {} liegt außerhalb des Modellordners und wird daher nicht gelesen</translation>
    </message>
    <message>
        <source>the weights&apos; shape {} must not change between runs</source>
        <translation>die Form {} der Gewichte darf sich zwischen Läufen nicht ändern</translation>
    </message>
    <message>
        <source>the window of {} does not fit the shape {}</source>
        <translation>das Fenster von {} passt nicht zur Form {}</translation>
    </message>
    <message>
        <source>the window opens one model at a time</source>
        <translation>das Fenster öffnet jeweils nur ein Modell</translation>
    </message>
    <message>
        <source>the zero point is {}, but the output is {}</source>
        <translation>der Nullpunkt ist {}, die Ausgabe aber {}</translation>
    </message>
    <message>
        <source>the {} image is cut off</source>
        <translation>das {}-Bild ist abgeschnitten</translation>
    </message>
    <message>
        <source>the {} of tensor {} is not a number: {}</source>
        <translation>{} von Tensor {} ist keine Zahl: {}</translation>
    </message>
    <message>
        <source>there are boxes for {} images, but scores for {}</source>
        <translation>es gibt Boxen für {} Bilder, aber Scores für {}</translation>
    </message>
    <message>
        <source>there are {} activations, but there must be {}</source>
        <translation>es gibt {} Aktivierungen, es müssen aber {} sein</translation>
    </message>
    <message>
        <source>there are {} angles for {} pairs</source>
        <translation>es gibt {} Winkel für {} Paare</translation>
    </message>
    <message>
        <source>there are {} boxes, but {} scores</source>
        <translation>es gibt {} Boxen, aber {} Scores</translation>
    </message>
    <message>
        <source>there are {} columns, but the image has {} blocks</source>
        <translation>es gibt {} Spalten, das Bild hat aber {} Blöcke</translation>
    </message>
    <message>
        <source>there are {} labels, but the model has {} classes</source>
        <translation>es gibt {} Labels, das Modell hat aber {} Klassen</translation>
    </message>
    <message>
        <source>there are {} pads for {} axes</source>
        <translation>es gibt {} Padding-Werte für {} Achsen</translation>
    </message>
    <message>
        <source>there are {} repeats for {} axes</source>
        <translation>es gibt {} Wiederholungszahlen für {} Achsen</translation>
    </message>
    <message>
        <source>there are {} scales or sizes for {} axes</source>
        <translation>es gibt {} Skalierungsfaktoren oder Größen für {} Achsen</translation>
    </message>
    <message>
        <source>there are {} zero points, but {} scales</source>
        <translation>es gibt {} Nullpunkte, aber {} Skalierungsfaktoren</translation>
    </message>
    <message>
        <source>there is no back end {}; the usable ones are {}</source>
        <translation>es gibt kein Backend {}; nutzbar sind {}</translation>
    </message>
    <message>
        <source>there is no back-end option {}; the options are {}</source>
        <translation>es gibt keine Backend-Option {}; die Optionen sind {}</translation>
    </message>
    <message>
        <source>there is no batch size to measure</source>
        <translation>es gibt keine Batchgröße zu messen</translation>
    </message>
    <message>
        <source>there is no card {}; the last is {}</source>
        <translation>es gibt keine GPU {}; die letzte ist {}</translation>
    </message>
    <message>
        <source>there is no dimension {}; the inputs&apos; shapes are fixed</source>
        <translation>es gibt keine Dimension {}; die Formen der Eingaben sind fest</translation>
    </message>
    <message>
        <source>there is no dimension {}; the open ones are {}</source>
        <translation>es gibt keine Dimension {}; offen sind {}</translation>
    </message>
    <message>
        <source>there is no epoch {}; the saved ones are {}</source>
        <translation>es gibt keine Epoche {}; gespeichert sind {}</translation>
    </message>
    <message>
        <source>there is no image in this folder or its subfolders</source>
        <translation>in diesem Ordner und seinen Unterordnern gibt es kein Bild</translation>
    </message>
    <message>
        <source>there is no input {}; the inputs are {}</source>
        <translation>es gibt keine Eingabe {}; die Eingaben sind {}</translation>
    </message>
    <message>
        <source>there is no label set named {}; the built-in ones are {}</source>
        <translation>es gibt keinen Labelsatz namens {}; eingebaut sind {}</translation>
    </message>
    <message>
        <source>there is no recipe named &quot;{}&quot;; the recipes are {}</source>
        <translation>es gibt kein Rezept namens „{}“; die Rezepte sind {}</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>there is no such sample; the samples are {}</source>
        <translation>dieses Beispiel gibt es nicht; die Beispiele sind {}</translation>
    </message>
    <message>
        <source>there is no tensor {}; `inspect` lists them</source>
        <translation>es gibt keinen Tensor {}; `inspect` listet die Tensoren auf</translation>
    </message>
    <message>
        <source>there is not enough memory to decode the image</source>
        <translation>der Speicher reicht nicht, um das Bild zu dekodieren</translation>
    </message>
    <message>
        <source>there is nothing at {} (HTTP 404); check the name</source>
        <translation>unter {} gibt es nichts (HTTP 404); prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>there is room for the times of {} steps, not of {}</source>
        <translation>der Platz reicht für die Zeiten von {} Schritten, nicht von {}</translation>
    </message>
    <message>
        <source>there must be {} fill value, not {}</source>
        <translation>es muss {} Füllwert geben, nicht {}</translation>
    </message>
    <message>
        <source>these outputs need a label, so they are left out: {}</source>
        <translation>diese Ausgaben brauchen ein Label und entfallen daher: {}</translation>
    </message>
    <message>
        <source>these results are damaged: a setting has a size below 1</source>
        <translation>diese Ergebnisse sind beschädigt: Eine Konfiguration hat eine Größe unter 1</translation>
    </message>
    <message>
        <source>these results are damaged: a shape is too long</source>
        <translation>diese Ergebnisse sind beschädigt: Eine Form ist zu lang</translation>
    </message>
    <message>
        <source>these results are damaged: a trial&apos;s times do not pair up</source>
        <translation>diese Ergebnisse sind beschädigt: Die Zeiten eines Versuchs passen nicht paarweise zusammen</translation>
    </message>
    <message>
        <source>these results are damaged: the rounds do not add up</source>
        <translation>diese Ergebnisse sind beschädigt: Die Summe der Runden stimmt nicht</translation>
    </message>
    <message>
        <source>these results are damaged: times are missing or impossible</source>
        <translation>diese Ergebnisse sind beschädigt: Zeiten fehlen oder sind unmöglich</translation>
    </message>
    <message>
        <source>these results are damaged: {}</source>
        <translation>diese Ergebnisse sind beschädigt: {}</translation>
    </message>
    <message>
        <source>this JSON file is not an MXNet symbol: it has no nodes and heads</source>
        <translation>diese JSON-Datei ist kein MXNet-Symbol: nodes und heads fehlen</translation>
    </message>
    <message>
        <source>this back end has not yet run on hardware</source>
        <translation>dieses Backend ist noch nicht auf Hardware gelaufen</translation>
    </message>
    <message>
        <source>this build is {}, which is slower than a release</source>
        <translation>dies ist ein Build vom Typ {}, der langsamer ist als ein Release</translation>
    </message>
    <message>
        <source>this build of ONNX Runtime has no provider {}; it has {}. Set ARENASCOPE_ONNXRUNTIME to a library that has it</source>
        <translation>dieser Build von ONNX Runtime hat keinen Provider {}, sondern nur {}. Setzen Sie ARENASCOPE_ONNXRUNTIME auf eine Bibliothek, die ihn enthält</translation>
    </message>
    <message>
        <source>this holds MXNet arrays but no graph, and {}-symbol.json is not beside it; open the symbol file, and name this one with --params</source>
        <translation>diese Datei enthält MXNet-Arrays, aber keinen Graphen, und {}-symbol.json liegt nicht daneben; öffnen Sie die Symboldatei und geben Sie diese hier mit --params an</translation>
    </message>
    <message>
        <source>this is a GGUF model; export the original model to ONNX</source>
        <translation>dies ist ein GGUF-Modell; exportieren Sie das Originalmodell nach ONNX</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model itself; run `git lfs pull`, or download the file that it points to</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht das Modell selbst; führen Sie `git lfs pull` aus oder laden Sie die Datei herunter, auf die er verweist</translation>
    </message>
    <message>
        <source>this is a NumPy array, not a model</source>
        <translation>dies ist ein NumPy-Array, kein Modell</translation>
    </message>
    <message>
        <source>this is a PyTorch file; export the model with torch.onnx.export</source>
        <translation>dies ist eine PyTorch-Datei; exportieren Sie das Modell mit torch.onnx.export</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is a folder, or its folder is missing</source>
        <translation>dies ist ein Ordner, oder der übergeordnete Ordner fehlt</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>dies ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>this is a safetensors file, which has weights but no graph; export the model to ONNX</source>
        <translation>dies ist eine safetensors-Datei, die Gewichte, aber keinen Graphen enthält; exportieren Sie das Modell nach ONNX</translation>
    </message>
    <message>
        <source>this is a zip archive, such as an .npz file; save the one array with numpy.save</source>
        <translation>dies ist ein ZIP-Archiv, etwa eine .npz-Datei; speichern Sie das einzelne Array mit numpy.save</translation>
    </message>
    <message>
        <source>this is an HDF5 file, as Keras writes; convert it to ONNX with tf2onnx</source>
        <translation>dies ist eine HDF5-Datei, wie Keras sie schreibt; konvertieren Sie sie mit tf2onnx nach ONNX</translation>
    </message>
    <message>
        <source>this is an HTML or XML page, not a model; download the raw file rather than the page that shows it</source>
        <translation>dies ist eine HTML- oder XML-Seite, kein Modell; laden Sie die Rohdatei herunter, nicht die Seite, die sie anzeigt</translation>
    </message>
    <message>
        <source>this is an archive; unpack it and open the model inside</source>
        <translation>dies ist ein Archiv; entpacken Sie es und öffnen Sie das Modell darin</translation>
    </message>
    <message>
        <source>this is an image, not a model</source>
        <translation>dies ist ein Bild, kein Modell</translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; open the .onnx file it came from</source>
        <translation>dies ist das eigene Format von ONNX Runtime; öffnen Sie die ursprüngliche .onnx-Datei</translation>
    </message>
    <message>
        <source>this is not a .npy file; write one with numpy.save</source>
        <translation>dies ist keine .npy-Datei; schreiben Sie eine mit numpy.save</translation>
    </message>
    <message>
        <source>this is not a Python dict or list of names</source>
        <translation>dies ist weder ein Python-Dict noch eine Python-Liste mit Namen</translation>
    </message>
    <message>
        <source>this is not a list of models: {}</source>
        <translation>dies ist keine Modellliste: {}</translation>
    </message>
    <message>
        <source>this is not a text file; save it as CSV</source>
        <translation>dies ist keine Textdatei; speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>this is not an MXNet .params file</source>
        <translation>dies ist keine .params-Datei von MXNet</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is damaged</source>
        <translation>dies ist kein ONNX-Modell, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>this is the cached copy, and there may be a newer one: {}</source>
        <translation>dies ist die Kopie aus dem Cache, und es kann eine neuere geben: {}</translation>
    </message>
    <message>
        <source>this program was built without ONNX Runtime&apos;s header; ./dev build gets it</source>
        <translation>dieses Programm wurde ohne den Header von ONNX Runtime gebaut; ./dev build holt ihn</translation>
    </message>
    <message>
        <source>through pinned memory, on a stream of its own</source>
        <translation>über Pinned Memory, in einem eigenen Stream</translation>
    </message>
    <message>
        <source>turn {} gives a row of another shape than the turns before</source>
        <translation>Iteration {} liefert eine Zeile mit anderer Form als die Iterationen davor</translation>
    </message>
    <message>
        <source>weight {}: relative distance {}, largest difference {}</source>
        <translation>Gewicht {}: relativer Abstand {}, größte Differenz {}</translation>
    </message>
    <message>
        <source>weights of shape {} do not fit an input of shape {}</source>
        <translation>Gewichte der Form {} passen nicht zu einer Eingabe der Form {}</translation>
    </message>
    <message>
        <source>what {} sent does not have the expected size and checksum, so it was discarded; a proxy or a login page may be in the way</source>
        <translation>die Daten von {} haben nicht die erwartete Größe und Prüfsumme und wurden verworfen; vielleicht ist ein Proxy oder eine Anmeldeseite dazwischen</translation>
    </message>
    <message>
        <source>with an open batch, {} differed from single runs by {}</source>
        <translation>bei offenem Batch wich {} von Einzelläufen um {} ab</translation>
    </message>
    <message>
        <source>{} = &quot;{}&quot; is not supported</source>
        <translation>{} = &quot;{}&quot; wird nicht unterstützt</translation>
    </message>
    <message>
        <source>{} always runs in a planned arena, so static_alloc cannot be off</source>
        <translation>{} läuft immer in einer geplanten Arena, daher lässt sich static_alloc nicht abschalten</translation>
    </message>
    <message>
        <source>{} cannot be &apos;{}&apos;; set it to true or false</source>
        <translation>{} darf nicht „{}“ sein; setzen Sie es auf true oder false</translation>
    </message>
    <message>
        <source>{} cannot be given an open batch</source>
        <translation>{} kann keinen offenen Batch erhalten</translation>
    </message>
    <message>
        <source>{} cannot be set: tensorrt sets the profiles and the cache itself, and the option precision chooses the precision</source>
        <translation>{} lässt sich nicht setzen: tensorrt legt Profile und Cache selbst fest, und die Option precision wählt die Genauigkeit</translation>
    </message>
    <message>
        <source>{} cannot have a block size of {} and the mode {}</source>
        <translation>{} kann nicht die Blockgröße {} und den Modus {} haben</translation>
    </message>
    <message>
        <source>{} cannot have the axis {} and the mode {}</source>
        <translation>{} kann nicht die Achse {} und den Modus {} haben</translation>
    </message>
    <message>
        <source>{} cannot have the reduction {}</source>
        <translation>{} kann nicht die Reduktion {} haben</translation>
    </message>
    <message>
        <source>{} channels cannot be split into {} groups</source>
        <translation>{} Kanäle lassen sich nicht in {} Gruppen aufteilen</translation>
    </message>
    <message>
        <source>{} columns cannot be split into queries, keys and values</source>
        <translation>{} Spalten lassen sich nicht in Queries, Keys und Values aufteilen</translation>
    </message>
    <message>
        <source>{} computes with the size of the batch</source>
        <translation>{} rechnet mit der Batchgröße</translation>
    </message>
    <message>
        <source>{} does not have the batch first</source>
        <translation>{} hat den Batch nicht an erster Stelle</translation>
    </message>
    <message>
        <source>{} elements cannot be reshaped to {}</source>
        <translation>{} Elemente lassen sich nicht in {} umformen</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>{} ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>{} filters cannot be split into {} groups</source>
        <translation>{} Filter lassen sich nicht in {} Gruppen aufteilen</translation>
    </message>
    <message>
        <source>{} gives {} outputs here, not {}</source>
        <translation>{} liefert hier {} Ausgaben, nicht {}</translation>
    </message>
    <message>
        <source>{} has compute capability {}.{}, and 7.5 or more is needed</source>
        <translation>{} hat Compute Capability {}.{}, benötigt wird aber mindestens 7.5</translation>
    </message>
    <message>
        <source>{} has no TF32, which came with compute capability 8.0</source>
        <translation>{} hat kein TF32, das es erst ab Compute Capability 8.0 gibt</translation>
    </message>
    <message>
        <source>{} has no example</source>
        <translation>{} hat kein Beispiel</translation>
    </message>
    <message>
        <source>{} has no subgraph that fits its inputs</source>
        <translation>{} hat keinen Teilgraphen, der zu den Eingaben passt</translation>
    </message>
    <message>
        <source>{} has the shape {}, but an input of {} needs {}</source>
        <translation>{} hat die Form {}, eine Eingabe der Form {} braucht aber {}</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} axes</source>
        <translation>{} hat die Form {}, muss aber {} Achsen haben</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} to {} axes</source>
        <translation>{} hat die Form {}, muss aber {} bis {} Achsen haben</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {}</source>
        <translation>{} hat die Form {}, muss aber {} haben</translation>
    </message>
    <message>
        <source>{} has the shape {}, but {} needs {} axes</source>
        <translation>{} hat die Form {}, {} braucht aber {} Achsen</translation>
    </message>
    <message>
        <source>{} has {} axes; the limit is {}</source>
        <translation>{} hat {} Achsen; das Limit ist {}</translation>
    </message>
    <message>
        <source>{} holds {}, but must hold integers</source>
        <translation>{} enthält {}, muss aber Ganzzahlen enthalten</translation>
    </message>
    <message>
        <source>{} images are not supported; convert it to JPEG or PNG</source>
        <translation>{}-Bilder werden nicht unterstützt; konvertieren Sie das Bild in JPEG oder PNG</translation>
    </message>
    <message>
        <source>{} input and {} output channels cannot be split into {} groups</source>
        <translation>{} Eingabe- und {} Ausgabekanäle lassen sich nicht in {} Gruppen aufteilen</translation>
    </message>
    <message>
        <source>{} is ONNX Runtime {}, and 1.{} or later is needed</source>
        <translation>{} ist ONNX Runtime {}, benötigt wird aber 1.{} oder neuer</translation>
    </message>
    <message>
        <source>{} is a library, but not ONNX Runtime</source>
        <translation>{} ist eine Bibliothek, aber nicht ONNX Runtime</translation>
    </message>
    <message>
        <source>{} is a node, not a tensor; its outputs are {}</source>
        <translation>{} ist ein Knoten, kein Tensor; seine Ausgaben sind {}</translation>
    </message>
    <message>
        <source>{} is more than the limit of {}</source>
        <translation>{} überschreitet das Limit von {}</translation>
    </message>
    <message>
        <source>{} is no longer set</source>
        <translation>{} ist nicht mehr gesetzt</translation>
    </message>
    <message>
        <source>{} is no order of the axes of shape {}</source>
        <translation>{} ist keine Reihenfolge der Achsen der Form {}</translation>
    </message>
    <message>
        <source>{} is no scale</source>
        <translation>{} ist kein Skalierungsfaktor</translation>
    </message>
    <message>
        <source>{} is not a tensor</source>
        <translation>{} ist kein Tensor</translation>
    </message>
    <message>
        <source>{} is not an HTTP or HTTPS address</source>
        <translation>{} ist keine HTTP- oder HTTPS-Adresse</translation>
    </message>
    <message>
        <source>{} is not one of MXNet&apos;s element types</source>
        <translation>{} ist kein Elementtyp von MXNet</translation>
    </message>
    <message>
        <source>{} is now set, to {}</source>
        <translation>{} ist jetzt gesetzt, auf {}</translation>
    </message>
    <message>
        <source>{} is now {}</source>
        <translation>{} ist jetzt {}</translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; a batch of about {} would fit</source>
        <translation>{} hat nicht genug Speicher: Die Arena braucht {} bei Batch {}, frei sind {}; ein Batch von etwa {} würde passen</translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; no batch would fit at these sizes</source>
        <translation>{} hat nicht genug Speicher: Die Arena braucht {} bei Batch {}, frei sind {}; bei diesen Größen würde kein Batch passen</translation>
    </message>
    <message>
        <source>{} is private, gated or not there (HTTP {}); check the name, or set HF_TOKEN to a token that may read it</source>
        <translation>{} ist privat, zugangsbeschränkt oder nicht vorhanden (HTTP {}); prüfen Sie den Namen oder setzen Sie HF_TOKEN auf ein Token mit Leserecht</translation>
    </message>
    <message>
        <source>{} is {}, but its numbers must be from {} to {}</source>
        <translation>{} ist {}, die Zahlen müssen aber zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>{} is {}, but must have {} numbers</source>
        <translation>{} ist {}, muss aber {} Zahlen haben</translation>
    </message>
    <message>
        <source>{} keeps weights in {}, which the repository does not have</source>
        <translation>{} speichert Gewichte in der Datei {}, die im Repository fehlt</translation>
    </message>
    <message>
        <source>{} layers of this kind are not supported</source>
        <translation>{} Schichten dieser Art werden nicht unterstützt</translation>
    </message>
    <message>
        <source>{} leads to an address that is not HTTPS</source>
        <translation>{} führt zu einer Adresse ohne HTTPS</translation>
    </message>
    <message>
        <source>{} may mix the rows of a batch</source>
        <translation>{} vermischt möglicherweise die Zeilen eines Batches</translation>
    </message>
    <message>
        <source>{} needs four axes, not the shape {}</source>
        <translation>{} braucht vier Achsen, nicht die Form {}</translation>
    </message>
    <message>
        <source>{} needs two axes, not the shape {}</source>
        <translation>{} braucht zwei Achsen, nicht die Form {}</translation>
    </message>
    <message>
        <source>{} of a head&apos;s {} elements cannot be turned in pairs</source>
        <translation>{} der {} Elemente eines Heads lassen sich nicht paarweise rotieren</translation>
    </message>
    <message>
        <source>{} of memory is needed, and only {} is available</source>
        <translation>{} Speicher werden benötigt, verfügbar sind aber nur {}</translation>
    </message>
    <message>
        <source>{} of {} and {} is not supported</source>
        <translation>{} mit {} und {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>{} of {} has no CUDA kernel</source>
        <translation>{} hat für {} keinen CUDA-Kernel</translation>
    </message>
    <message>
        <source>{} of {} is not supported</source>
        <translation>{} wird für {} nicht unterstützt</translation>
    </message>
    <message>
        <source>{} parameters do not fit an input of {} features</source>
        <translation>{} Parameter passen nicht zu einer Eingabe mit {} Features</translation>
    </message>
    <message>
        <source>{} parts cannot fill {} outputs</source>
        <translation>{} Teile können nicht {} Ausgaben füllen</translation>
    </message>
    <message>
        <source>{} query heads cannot share {} key heads</source>
        <translation>{} Query-Heads können sich nicht {} Key-Heads teilen</translation>
    </message>
    <message>
        <source>{} ran out of memory while loading: the weights need {} at any batch, and {} is free</source>
        <translation>{} hatte beim Laden nicht genug Speicher: Die Gewichte brauchen bei jedem Batch {}, frei sind {}</translation>
    </message>
    <message>
        <source>{} ran out of memory: the arena needs {} at batch {} and {} is free, but the libraries need room too; try a smaller batch</source>
        <translation>{} hatte nicht genug Speicher: Die Arena braucht {} bei Batch {} und frei sind {}, aber auch die Bibliotheken brauchen Platz; versuchen Sie einen kleineren Batch</translation>
    </message>
    <message>
        <source>{} redirects more than {} times</source>
        <translation>{} leitet mehr als {}-mal weiter</translation>
    </message>
    <message>
        <source>{} takes at most {} inputs, not {}</source>
        <translation>{} nimmt höchstens {} Eingaben an, nicht {}</translation>
    </message>
    <message>
        <source>{}: {} is now {}</source>
        <translation>{}: {} ist jetzt {}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Ist ein Ordner</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ist kein Ordner</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr auf dem Datenträger</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Speicherplatzkontingent überschritten</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a language: use system, {}</source>
        <translation>„{}“ ist keine Sprache: Verwenden Sie system, {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must end in .jsonl or .csv</source>
        <translation>„{}“ muss auf .jsonl oder .csv enden</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>{} lässt sich nicht starten: {}</translation>
    </message>
    <message>
        <source>it was ended by signal {}, as when memory runs out</source>
        <translation>der Prozess wurde durch Signal {} beendet, etwa weil der Speicher ausging</translation>
    </message>
    <message>
        <source>the quantised operators are computed in float32, so results differ from MXNet&apos;s by its rounding</source>
        <translation>die quantisierten Operatoren werden in float32 berechnet, daher weichen die Ergebnisse um die Rundung von MXNet ab</translation>
    </message>
    <message>
        <source>a sparse array has its rows out of order</source>
        <translation>die Zeilen eines dünnbesetzten Arrays sind nicht sortiert</translation>
    </message>
    <message>
        <source>a tensor may have at most {} axes</source>
        <translation>ein Tensor darf höchstens {} Achsen haben</translation>
    </message>
    <message>
        <source>a window of {} has more than {} elements</source>
        <translation>ein Fenster von {} hat mehr als {} Elemente</translation>
    </message>
    <message>
        <source>no element type has the number {}</source>
        <translation>kein Elementtyp hat die Nummer {}</translation>
    </message>
    <message>
        <source>the address of a tensor of {} is null or misaligned</source>
        <translation>die Adresse eines Tensors vom Typ {} ist null oder falsch ausgerichtet</translation>
    </message>
    <message>
        <source>the image has {} channels; the limit is {}</source>
        <translation>das Bild hat {} Kanäle; die Grenze liegt bei {}</translation>
    </message>
    <message>
        <source>the tensor holds {}, not {}</source>
        <translation>der Tensor enthält {}, nicht {}</translation>
    </message>
    <message>
        <source>the tensor&apos;s elements are constant</source>
        <translation>die Elemente des Tensors sind konstant</translation>
    </message>
    <message>
        <source>there is no tensor {} among these {}</source>
        <translation>es gibt keinen Tensor {} unter diesen {}</translation>
    </message>
    <message>
        <source>Batch {} ({}) is undecided: {}.</source>
        <translation>Batch {} ({}) ist unentschieden: {}.</translation>
    </message>
    <message>
        <source>It meets the budget: {}.</source>
        <translation>Das hält das Budget ein: {}.</translation>
    </message>
    <message>
        <source>No setting is known to meet the budget.</source>
        <translation>Von keiner Konfiguration ist sicher, dass sie das Budget einhält.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s int8 products saturate on this processor, so it was given the weights as uint8, which is exact but slower</source>
        <translation>Die int8-Produkte von ONNX Runtime sättigen auf diesem Prozessor, daher erhielt es die Gewichte als uint8, was exakt, aber langsamer ist</translation>
    </message>
    <message>
        <source>The nearest is batch {} ({}): {}.</source>
        <translation>Am nächsten kommt Batch {} ({}): {}.</translation>
    </message>
    <message>
        <source>a trial run needs {}, and the limit is {}</source>
        <translation>ein Probelauf braucht {}, und die Grenze liegt bei {}</translation>
    </message>
    <message>
        <source>an extent of {} has no bound once it is scaled</source>
        <translation>eine Länge von {} hat nach dem Skalieren keine Obergrenze</translation>
    </message>
    <message>
        <source>attribute {} is given twice</source>
        <translation>Attribut {} ist doppelt angegeben</translation>
    </message>
    <message>
        <source>its function now has another opset</source>
        <translation>seine Funktion hat jetzt ein anderes Opset</translation>
    </message>
    <message>
        <source>memory was not measured</source>
        <translation>der Speicher wurde nicht gemessen</translation>
    </message>
    <message>
        <source>peak memory is {}</source>
        <translation>der Spitzenspeicher beträgt {}</translation>
    </message>
    <message>
        <source>tensor {} is stored in segments, which is not supported</source>
        <translation>Tensor {} ist in Segmenten gespeichert, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>the batch is axis {} of {}</source>
        <translation>der Batch ist Achse {} von {}</translation>
    </message>
    <message>
        <source>the file has a graph, a tensor or a type in several parts; load it with ONNX and save it again</source>
        <translation>die Datei enthält einen Graphen, einen Tensor oder einen Typ in mehreren Teilen; laden Sie sie mit ONNX und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is of ONNX&apos;s IR version {}, and has a field that version {}, the newest known here, does not</source>
        <translation>die Datei hat die ONNX-IR-Version {} und ein Feld, das es in Version {}, der neuesten hier bekannten, nicht gibt</translation>
    </message>
    <message>
        <source>the file names no pooling convention, and its shapes fit that of the versions after MXNet 0.7, so pooled sizes are rounded down</source>
        <translation>die Datei nennt keine Pooling-Konvention, und ihre Formen passen zu der der Versionen nach MXNet 0.7, daher werden gepoolte Größen abgerundet</translation>
    </message>
    <message>
        <source>the file names no pooling convention, so pooled sizes are rounded up, as in MXNet 0.7</source>
        <translation>die Datei nennt keine Pooling-Konvention, daher werden gepoolte Größen wie in MXNet 0.7 aufgerundet</translation>
    </message>
    <message>
        <source>the function {} is defined twice</source>
        <translation>die Funktion {} ist doppelt definiert</translation>
    </message>
    <message>
        <source>the length of this range has no bound</source>
        <translation>die Länge dieses Bereichs hat keine Obergrenze</translation>
    </message>
    <message>
        <source>the machines may differ, as a processor is unnamed: {}, and {}</source>
        <translation>die Rechner können verschieden sein, da ein Prozessor keinen Namen hat: {} und {}</translation>
    </message>
    <message>
        <source>the model has no batch axis</source>
        <translation>das Modell hat keine Batch-Achse</translation>
    </message>
    <message>
        <source>the model has no batch axis, so a batch of N is N runs, one after the other</source>
        <translation>das Modell hat keine Batch-Achse, daher besteht ein Batch von N aus N Läufen nacheinander</translation>
    </message>
    <message>
        <source>the output {} is not checked, since node {} ({}) draws random numbers</source>
        <translation>die Ausgabe {} wird nicht geprüft, da Knoten {} ({}) Zufallszahlen zieht</translation>
    </message>
    <message>
        <source>the sparse tensor {} has an index outside its shape, {}</source>
        <translation>der dünn besetzte Tensor {} hat einen Index außerhalb seiner Form {}</translation>
    </message>
    <message>
        <source>the sparse tensor {} has the shape {}, which {} values with indices of {} {} do not fit</source>
        <translation>der dünn besetzte Tensor {} hat die Form {}, zu der {} Werte mit Indizes vom Typ {} {} nicht passen</translation>
    </message>
    <message>
        <source>the sparse tensor {} has two values for one place</source>
        <translation>der dünn besetzte Tensor {} hat zwei Werte für eine Stelle</translation>
    </message>
    <message>
        <source>the weights differ</source>
        <translation>die Gewichte unterscheiden sich</translation>
    </message>
    <message>
        <source>the weights may differ, as only one sweep has their hash</source>
        <translation>die Gewichte können verschieden sein, da nur eine Messreihe ihren Hash enthält</translation>
    </message>
    <message>
        <source>these results have version {}, and this Arenascope reads up to version {}</source>
        <translation>diese Ergebnisse haben Version {}, und dieses Arenascope liest bis Version {}</translation>
    </message>
    <message>
        <source>with {}, the sparse tensors would take more than {} once dense</source>
        <translation>mit {} bräuchten die dünn besetzten Tensoren in dichter Form mehr als {}</translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on {}, which cannot be worked out beforehand</source>
        <translation>die Form der Ausgabe hängt von {} ab, das sich nicht im Voraus berechnen lässt</translation>
    </message>
    <message>
        <source>this is one of the inputs; write to another file</source>
        <translation>dies ist eine der Eingaben; schreiben Sie in eine andere Datei</translation>
    </message>
    <message>
        <source>this is the model&apos;s own file; write to another one</source>
        <translation>dies ist die Datei des Modells selbst; schreiben Sie in eine andere</translation>
    </message>
    <message>
        <source>--epoch and --params are only for {} models</source>
        <translation>--epoch und --params gelten nur für {}-Modelle</translation>
    </message>
    <message>
        <source>FFmpeg cannot check the certificates of a DASH stream; use its HLS address</source>
        <translation>FFmpeg kann die Zertifikate eines DASH-Streams nicht prüfen; verwenden Sie seine HLS-Adresse</translation>
    </message>
    <message>
        <source>a ZIP archive needs libzip, which cannot be loaded: {}</source>
        <translation>ein ZIP-Archiv braucht libzip, das sich nicht laden lässt: {}</translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and {}</source>
        <translation>ein zweites Modell erhält die Ausschnitte von Boxen, und {}</translation>
    </message>
    <message>
        <source>a value is missing or of the wrong kind: {}</source>
        <translation>ein Wert fehlt oder hat den falschen Typ: {}</translation>
    </message>
    <message>
        <source>cannot draw the boxes: {}</source>
        <translation>die Boxen lassen sich nicht zeichnen: {}</translation>
    </message>
    <message>
        <source>cannot open the local port that checking the certificate needs: {}</source>
        <translation>der lokale Port für die Prüfung des Zertifikats lässt sich nicht öffnen: {}</translation>
    </message>
    <message>
        <source>cannot open the video: {}</source>
        <translation>das Video lässt sich nicht öffnen: {}</translation>
    </message>
    <message>
        <source>cannot read the certificate authorities in {}</source>
        <translation>die Zertifizierungsstellen in {} lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>cannot write a temporary file: {}</source>
        <translation>eine temporäre Datei lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>it would have more classes than the {} that its metadata names</source>
        <translation>es hätte mehr Klassen als die {}, die seine Metadaten nennen</translation>
    </message>
    <message>
        <source>it would have {} classes, but its metadata names {}</source>
        <translation>es hätte {} Klassen, aber seine Metadaten nennen {}</translation>
    </message>
    <message>
        <source>its boxes are not fractions of the input</source>
        <translation>seine Boxen sind keine Anteile der Eingabe</translation>
    </message>
    <message>
        <source>its boxes are not in pixels</source>
        <translation>seine Boxen sind nicht in Pixeln angegeben</translation>
    </message>
    <message>
        <source>its boxes are not pairs of corners</source>
        <translation>seine Boxen sind keine Paare von Ecken</translation>
    </message>
    <message>
        <source>its boxes would have no scores</source>
        <translation>seine Boxen hätten keine Bewertungen</translation>
    </message>
    <message>
        <source>its classes would not be whole numbers</source>
        <translation>seine Klassen wären keine ganzen Zahlen</translation>
    </message>
    <message>
        <source>its first class is not the background</source>
        <translation>seine erste Klasse ist nicht der Hintergrund</translation>
    </message>
    <message>
        <source>its logits do not show whether the last class stands for no object</source>
        <translation>seine Logits zeigen nicht, ob die letzte Klasse für „kein Objekt“ steht</translation>
    </message>
    <message>
        <source>its metadata promises finished boxes, and its output has none</source>
        <translation>seine Metadaten versprechen fertige Boxen, und seine Ausgabe hat keine</translation>
    </message>
    <message>
        <source>its output does not have the input&apos;s proportions</source>
        <translation>seine Ausgabe hat nicht die Proportionen der Eingabe</translation>
    </message>
    <message>
        <source>its outputs are not those of its task, {}</source>
        <translation>seine Ausgaben sind nicht die seiner Aufgabe, {}</translation>
    </message>
    <message>
        <source>its scores would not be from 0 to 1</source>
        <translation>seine Bewertungen lägen nicht zwischen 0 und 1</translation>
    </message>
    <message>
        <source>no camera that gives pictures is connected; plug one in, or choose a folder of images</source>
        <translation>es ist keine Kamera angeschlossen, die Bilder liefert; schließen Sie eine an oder wählen Sie einen Ordner mit Bildern</translation>
    </message>
    <message>
        <source>no video comes from this address ({}); check it, the network, and the user name and password</source>
        <translation>von dieser Adresse kommt kein Video ({}); prüfen Sie sie, das Netzwerk, den Benutzernamen und das Passwort</translation>
    </message>
    <message>
        <source>the address gives a playlist of a kind that is not followed; give the video&apos;s own address</source>
        <translation>die Adresse liefert eine Art von Wiedergabeliste, der nicht gefolgt wird; geben Sie die Adresse des Videos selbst an</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged</source>
        <translation>das Archiv ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the file has weights but no graph, and no config.json names its network; it is assumed to be torchvision&apos;s {}, with ReLU and plain pooling</source>
        <translation>die Datei hat Gewichte, aber keinen Graphen, und keine config.json nennt ihr Netz; angenommen wird {} von torchvision, mit ReLU und einfachem Pooling</translation>
    </message>
    <message>
        <source>the file is a playlist, and what it names is not opened; give the video or the address itself</source>
        <translation>die Datei ist eine Wiedergabeliste, und was sie nennt, wird nicht geöffnet; geben Sie das Video oder die Adresse selbst an</translation>
    </message>
    <message>
        <source>the file is not a JSON object</source>
        <translation>die Datei ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the image is over a limit of libheif: {}</source>
        <translation>das Bild überschreitet eine Grenze von libheif: {}</translation>
    </message>
    <message>
        <source>the images are prepared as {} says, and the rest of the recipe is a guess</source>
        <translation>die Bilder werden vorbereitet, wie es {} angibt, und der Rest des Rezepts ist geraten</translation>
    </message>
    <message>
        <source>the model has changed since it was opened</source>
        <translation>das Modell hat sich seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s metadata</source>
        <translation>das Rezept „{}“ ist anhand der Metadaten des Modells geraten</translation>
    </message>
    <message>
        <source>the recipe is from {}, which is taken to be about this model</source>
        <translation>das Rezept stammt aus {}; es wird angenommen, dass die Datei zu diesem Modell gehört</translation>
    </message>
    <message>
        <source>the recipe only comes close to what {} says under {}</source>
        <translation>das Rezept kommt dem, was {} unter {} angibt, nur nahe</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a short side and a long one</source>
        <translation>„{}“ im Rezept muss eine kurze und eine lange Seite nennen</translation>
    </message>
    <message>
        <source>the recipe&apos;s boxes need an input of one size, so its fit cannot be flexible</source>
        <translation>die Boxen des Rezepts brauchen eine Eingabe fester Größe, daher kann die Anpassung nicht flexible sein</translation>
    </message>
    <message>
        <source>the repository has no model at {}; its models are {}</source>
        <translation>das Repository hat kein Modell unter {}; seine Modelle sind {}</translation>
    </message>
    <message>
        <source>the result is only statistics, as no recipe is known for the model&apos;s {}, &quot;{}&quot;</source>
        <translation>das Ergebnis ist nur Statistik, da für {} „{}“ des Modells kein Rezept bekannt ist</translation>
    </message>
    <message>
        <source>the result is only statistics, as the model does not fit the guessed recipe &quot;{}&quot;: {}</source>
        <translation>das Ergebnis ist nur Statistik, da das Modell nicht zum geratenen Rezept „{}“ passt: {}</translation>
    </message>
    <message>
        <source>the result is only statistics, as the model&apos;s head, &quot;{}&quot;, is not for its task, &quot;{}&quot;</source>
        <translation>das Ergebnis ist nur Statistik, da der Kopf „{}“ des Modells nicht zu seiner Aufgabe „{}“ gehört</translation>
    </message>
    <message>
        <source>the server leads from HTTPS to HTTP, where no certificate can be checked</source>
        <translation>der Server führt von HTTPS zu HTTP, wo sich kein Zertifikat prüfen lässt</translation>
    </message>
    <message>
        <source>the server redirects to {}, where no certificate can be checked</source>
        <translation>der Server leitet zu {} um, wo sich kein Zertifikat prüfen lässt</translation>
    </message>
    <message>
        <source>the server&apos;s certificate has expired, or no known authority signed it; to trust your own, name its file in SSL_CERT_FILE</source>
        <translation>das Zertifikat des Servers ist abgelaufen oder von keiner bekannten Stelle signiert; um Ihrem eigenen zu vertrauen, nennen Sie seine Datei in SSL_CERT_FILE</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is for another host</source>
        <translation>das Zertifikat des Servers gilt für einen anderen Host</translation>
    </message>
    <message>
        <source>the stream leads on to a file, or to an address whose certificate cannot be checked; give that one as the source if you trust it</source>
        <translation>der Stream führt zu einer Datei oder zu einer Adresse, deren Zertifikat sich nicht prüfen lässt; geben Sie diese als Quelle an, wenn Sie ihr vertrauen</translation>
    </message>
    <message>
        <source>the video is cut off at frame {}</source>
        <translation>das Video bricht bei Bild {} ab</translation>
    </message>
    <message>
        <source>the video&apos;s first segment is missing</source>
        <translation>das erste Segment des Videos fehlt</translation>
    </message>
    <message>
        <source>the weights fit {}, but {} says {}, which is not built in; export the model to ONNX</source>
        <translation>die Gewichte passen zu {}, aber {} nennt {}, das nicht eingebaut ist; exportieren Sie das Modell nach ONNX</translation>
    </message>
    <message>
        <source>this FFmpeg cannot decode the video, whose codec is {}</source>
        <translation>dieses FFmpeg kann das Video mit dem Codec {} nicht dekodieren</translation>
    </message>
    <message>
        <source>this is not a model in any of these formats: {}</source>
        <translation>dies ist kein Modell in einem dieser Formate: {}</translation>
    </message>
    <message>
        <source>this libheif cannot decode the image: {}</source>
        <translation>dieses libheif kann das Bild nicht dekodieren: {}</translation>
    </message>
    <message>
        <source>{} has a character that no token has</source>
        <translation>{} enthält ein Zeichen, das in keinem Token vorkommt</translation>
    </message>
    <message>
        <source>{} is already registered</source>
        <translation>{} ist bereits registriert</translation>
    </message>
    <message>
        <source>{} takes no more requests for {} s; try again then</source>
        <translation>{} nimmt für {} s keine Anfragen mehr an; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>{} wrote no profile</source>
        <translation>{} hat kein Profil geschrieben</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>--shape</source>
        <translation>„Eingabegrößen…“ (Strg+I)</translation>
    </message>
    <message>
        <source>input {} has no declared shape; give it one with {}</source>
        <translation>Eingabe {} hat keine deklarierte Form; geben Sie eine mit {} an</translation>
    </message>
    <message>
        <source>node {}: {}</source>
        <translation>Knoten {}: {}</translation>
    </message>
    <message>
        <source>{}, looped</source>
        <translation>{}, in Schleife</translation>
    </message>
    <message>
        <source>{}, {} threads{}</source>
        <translation>{}, {} Threads{}</translation>
    </message>
    <message>
        <source>{}, {} thread{}</source>
        <translation>{}, {} Thread{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither latency nor memory</source>
        <translation>„{}“ ist weder latency noch memory</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not K/N, with K from 0 to N</source>
        <translation>„{}“ hat nicht die Form K/N mit K von 0 bis N</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a relative error, such as 1e-4</source>
        <translation>„{}“ ist kein relativer Fehler wie 1e-4</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a width and a height, such as 640x480</source>
        <translation>„{}“ ist keine Breite und Höhe wie 640x480</translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a file</source>
        <translation>„{}“ setzt eine Eingabe, die schon eine Datei hat</translation>
    </message>
    <message>
        <source>--min-time</source>
        <translation>„Zeit je Punkt“</translation>
    </message>
    <message>
        <source>--outputs</source>
        <translation>„Graph hier abschneiden“</translation>
    </message>
    <message>
        <source>--threads</source>
        <translation>„Threads“ auf</translation>
    </message>
    <message>
        <source>--trials</source>
        <translation>„Versuche“</translation>
    </message>
    <message>
        <source>1 thread</source>
        <translation>1 Thread</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloziert</translation>
    </message>
    <message>
        <source>Arenas on the card</source>
        <translation>Arenen auf der Karte</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenen</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>Batch-Verfahren</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Build (ms)</source>
        <translation>Build (ms)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Compute (ms)</source>
        <translation>Rechnen (ms)</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Download (ms)</source>
        <translation>Download (ms)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>First run (ms)</source>
        <translation>1. Lauf (ms)</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Heap calls</source>
        <translation>Heap-Aufrufe</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Interval (ms)</source>
        <translation>Intervall (ms)</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>Items/s</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Load (ms)</source>
        <translation>Laden (ms)</translation>
    </message>
    <message>
        <source>MACs at batch 1</source>
        <translation>MACs bei Batch 1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>Median (ms)</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>New (ms)</source>
        <translation>Neu (ms)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>No setting is in both sweeps.</source>
        <translation>Keine Einstellung kommt in beiden Sweeps vor.</translation>
    </message>
    <message>
        <source>No setting is more than {}% worse.</source>
        <translation>Keine Einstellung ist mehr als {} % schlechter.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Old (ms)</source>
        <translation>Alt (ms)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation>Ausgabe bei Batch 1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Peak memory (MiB)</source>
        <translation>Speicherspitze (MiB)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Quartiles (ms)</source>
        <translation>Quartile (ms)</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Konfig.</translation>
    </message>
    <message>
        <source>Settings that are more than {}% worse, broken or gone: {} of {}.</source>
        <translation>Einstellungen, die mehr als {} % schlechter sind, versagen oder fehlen: {} von {}.</translation>
    </message>
    <message>
        <source>Settings whose outputs differ from cpu-plain&apos;s were left out.</source>
        <translation>Konfigurationen, deren Ausgaben von denen von cpu-plain abweichen, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Some settings have too few trials to be judged; take {} for each sweep.</source>
        <translation>Manche Einstellungen haben für ein Urteil zu wenige Versuche; nehmen Sie {} je Sweep.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>TensorRT takes only a part of the graph, and the sizes of {}, which that part reads, cannot be given in advance; try static_shape=true, or cut the graph before it with {}</source>
        <translation>TensorRT übernimmt nur einen Teil des Graphen, und die Größen von {}, das dieser Teil liest, lassen sich nicht vorab angeben; versuchen Sie static_shape=true, oder schneiden Sie den Graphen davor mit {} ab</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Throughput (items/s)</source>
        <translation>Durchsatz (Items/s)</translation>
    </message>
    <message>
        <source>Total (ms)</source>
        <translation>Gesamt (ms)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Upload (ms)</source>
        <translation>Upload (ms)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Wasted rows</source>
        <translation>Füllzeilen</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>`sweep --output`</source>
        <translation>„Speichern…“</translation>
    </message>
    <message>
        <source>a table will not replace these results</source>
        <translation>eine Tabelle ersetzt diese Ergebnisse nicht</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugekommen</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>stimmen</translation>
    </message>
    <message>
        <source>an image is for a model with one input, so it cannot go with an array</source>
        <translation>ein Bild ist für ein Modell mit einer Eingabe und passt daher nicht zu einem Array</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>cannot create the folder: {}</source>
        <translation>der Ordner lässt sich nicht anlegen: {}</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>nicht lauffähig</translation>
    </message>
    <message>
        <source>differ</source>
        <translation>weichen ab</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>weicht aus</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>looped</source>
        <translation>in Schleife</translation>
    </message>
    <message>
        <source>meets: {}</source>
        <translation>erfüllt: {}</translation>
    </message>
    <message>
        <source>misses: {}</source>
        <translation>verfehlt: {}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>p90 (ms)</source>
        <translation>p90 (ms)</translation>
    </message>
    <message>
        <source>p99 (ms)</source>
        <translation>p99 (ms)</translation>
    </message>
    <message>
        <source>rebatched</source>
        <translation>umgeschrieben</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>the arena needs {}, and the limit is {}</source>
        <translation>die Arena braucht {}, und die Grenze ist {}</translation>
    </message>
    <message>
        <source>the command compares two files, so save the results first</source>
        <translation>der Befehl vergleicht zwei Dateien; speichern Sie also zuerst die Ergebnisse</translation>
    </message>
    <message>
        <source>the default thread count changed from {} to {}; sweep with {} {} to compare like with like</source>
        <translation>die Standardzahl der Threads hat sich von {} auf {} geändert; messen Sie mit {} {}, um Gleiches mit Gleichem zu vergleichen</translation>
    </message>
    <message>
        <source>the model has no input left for this file</source>
        <translation>das Modell hat für diese Datei keine Eingabe mehr frei</translation>
    </message>
    <message>
        <source>the model needs its inputs, as in --input {}=FILE.npy</source>
        <translation>das Modell braucht seine Eingaben, wie in --input {}=FILE.npy</translation>
    </message>
    <message>
        <source>the trials are too noisy for this limit, so that chance can fail an unchanged model; raise {} or {}</source>
        <translation>die Versuche rauschen für diese Grenze zu stark, sodass ein unverändertes Modell zufällig durchfallen kann; erhöhen Sie {} oder {}</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>der Wert ist leer</translation>
    </message>
    <message>
        <source>this build cannot read images</source>
        <translation>dieser Build kann keine Bilder lesen</translation>
    </message>
    <message>
        <source>this command takes one back end; sweep compares several</source>
        <translation>dieser Befehl nimmt ein Backend; sweep vergleicht mehrere</translation>
    </message>
    <message>
        <source>this is not a results file; {} writes one</source>
        <translation>dies ist keine Ergebnisdatei; {} schreibt eine</translation>
    </message>
    <message>
        <source>too few trials</source>
        <translation>zu wenige Versuche</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>zu wenige</translation>
    </message>
    <message>
        <source>two back ends are compared, not {}</source>
        <translation>verglichen werden zwei Backends, nicht {}</translation>
    </message>
    <message>
        <source>undecided: {}</source>
        <translation>unentschieden: {}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>wrong outputs</source>
        <translation>falsche Ausgaben</translation>
    </message>
    <message>
        <source>{} is kept; the points go to {}</source>
        <translation>{} bleibt erhalten; die Punkte kommen in {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>{} threads</source>
        <translation>{} Threads</translation>
    </message>
    <message>
        <source>{}, over the limit</source>
        <translation>{}, über der Grenze</translation>
    </message>
    <message>
        <source>No setting seems more than {}% worse, but the noise leaves some in doubt.</source>
        <translation>Keine Einstellung scheint mehr als {} % schlechter zu sein, aber das Rauschen lässt bei manchen Zweifel.</translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them, as in {}: {}</source>
        <translation>das Modell hat mehrere Eingaben; nennen Sie also eine davon, wie in {}: {}</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>a layer norm does its work</source>
        <translation>eine Layer-Norm übernimmt die Arbeit</translation>
    </message>
    <message>
        <source>bf16 needs AVX-512 BF16 or Arm&apos;s BF16, and this processor runs {} without it</source>
        <translation>bf16 braucht AVX-512 BF16 oder Arms BF16, und dieser Prozessor läuft mit {} ohne diese Befehle</translation>
    </message>
    <message>
        <source>its elements are 8-bit codes and lie in rows</source>
        <translation>die Elemente sind 8-Bit-Codes und liegen in Zeilen</translation>
    </message>
    <message>
        <source>its input is channels-last</source>
        <translation>die Eingabe ist channels-last</translation>
    </message>
    <message>
        <source>kept in float32, since rounding it would show in the results</source>
        <translation>bleibt in float32, da sich eine Rundung in den Ergebnissen zeigen würde</translation>
    </message>
    <message>
        <source>the option precision must be fp32, tf32, fp16 or bf16, not {}</source>
        <translation>die Option precision muss fp32, tf32, fp16 oder bf16 sein, nicht {}</translation>
    </message>
    <message>
        <source>the steps around it work on the codes themselves</source>
        <translation>die Schritte davor und danach arbeiten direkt auf den Codes</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation>„{}“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a page: use graph, memory, benchmark, optimise or live</source>
        <translation>„{}“ ist keine Seite: möglich sind graph, memory, benchmark, optimise und live</translation>
    </message>
    <message>
        <source>About {} samples would settle whether it is within the limit.</source>
        <translation>Etwa {} Beispiele würden klären, ob es innerhalb der Grenze liegt.</translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation>Übereinstimmung, %</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Choosing layers</source>
        <translation>Schichten wählen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Differs most</source>
        <translation>Größte Abweichung</translation>
    </message>
    <message>
        <source>Error in int8, %</source>
        <translation>Fehler in int8, %</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Its outputs stray too far to trust that on {} samples.</source>
        <translation>Seine Ausgaben weichen zu stark ab, um dem bei {} Beispielen zu trauen.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Mean IoU, %</source>
        <translation>Mittlere IoU, %</translation>
    </message>
    <message>
        <source>Measuring each layer</source>
        <translation>Jede Schicht messen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>No faster model is within the limit. The closest ({}) {}, and {}.</source>
        <translation>Kein schnelleres Modell liegt innerhalb der Grenze. Das nächste ({}) {} und {}.</translation>
    </message>
    <message>
        <source>No int8 model is surely faster on {} here. The fastest ({}) {}, and {}.</source>
        <translation>Kein int8-Modell ist hier auf {} sicher schneller. Das schnellste ({}) {} und {}.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Gehalten für</translation>
    </message>
    <message>
        <source>The new model ({}) {}. It {}.</source>
        <translation>Das neue Modell ({}) {}. Es {}.</translation>
    </message>
    <message>
        <source>There are no labels, so it was judged by its agreement with the float model.</source>
        <translation>Es gibt keine Labels, daher wurde es an seiner Übereinstimmung mit dem Float-Modell gemessen.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeit messen</translation>
    </message>
    <message>
        <source>Top-1, %</source>
        <translation>Top-1, %</translation>
    </message>
    <message>
        <source>Top-5, %</source>
        <translation>Top-5, %</translation>
    </message>
    <message>
        <source>a box has a negative size</source>
        <translation>eine Box hat eine negative Größe</translation>
    </message>
    <message>
        <source>a box lies outside the photo</source>
        <translation>eine Box liegt außerhalb des Fotos</translation>
    </message>
    <message>
        <source>a box lies outside the photo; its numbers must be fractions from 0 to 1</source>
        <translation>eine Box liegt außerhalb des Fotos; ihre Zahlen müssen Anteile von 0 bis 1 sein</translation>
    </message>
    <message>
        <source>a line has {} numbers, and should have a class and a box or an outline</source>
        <translation>eine Zeile hat {} Zahlen, sollte aber eine Klasse und eine Box oder einen Umriss haben</translation>
    </message>
    <message>
        <source>a mask must be a PNG file</source>
        <translation>eine Maske muss eine PNG-Datei sein</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>all int8</source>
        <translation>ganz int8</translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no names</source>
        <translation>ein Ultralytics-Datensatz hat names und val, und diesem fehlt names</translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no val</source>
        <translation>ein Ultralytics-Datensatz hat names und val, und diesem fehlt val</translation>
    </message>
    <message>
        <source>boxes left out because the model lacks their class: {}</source>
        <translation>ausgelassene Boxen, deren Klasse dem Modell fehlt: {}</translation>
    </message>
    <message>
        <source>boxes that reach past their photo, and are scored as they are: {}</source>
        <translation>Boxen, die über ihr Foto hinausreichen und so bewertet werden: {}</translation>
    </message>
    <message>
        <source>calibrating and judging take at least {} samples, and there are {}</source>
        <translation>Kalibrieren und Beurteilen brauchen mindestens {} Beispiele, und es gibt {}</translation>
    </message>
    <message>
        <source>choose the photos first</source>
        <translation>wählen Sie zuerst die Fotos</translation>
    </message>
    <message>
        <source>every layer is to stay in float, so there is nothing to quantise</source>
        <translation>jede Schicht soll in Float bleiben, also gibt es nichts zu quantisieren</translation>
    </message>
    <message>
        <source>failures of a compared model, which count against it: {}</source>
        <translation>Fehlschläge eines verglichenen Modells, die gegen es zählen: {}</translation>
    </message>
    <message>
        <source>gains {} points of {} ({} to {})</source>
        <translation>gewinnt {} Punkte {} ({} bis {})</translation>
    </message>
    <message>
        <source>image_id {}</source>
        <translation>image_id {}</translation>
    </message>
    <message>
        <source>int8, {} in float</source>
        <translation>int8, {} in Float</translation>
    </message>
    <message>
        <source>is {} times as fast</source>
        <translation>ist {}-mal so schnell</translation>
    </message>
    <message>
        <source>it gives a NaN or an infinity in {}</source>
        <translation>es ergibt ein NaN oder Unendlich in {}</translation>
    </message>
    <message>
        <source>it gives a NaN</source>
        <translation>es ergibt ein NaN</translation>
    </message>
    <message>
        <source>it has no array named {}</source>
        <translation>sie hat kein Array namens {}</translation>
    </message>
    <message>
        <source>it has {} classes and the model {}, which have no names to match; give the model&apos;s recipe labels</source>
        <translation>sie hat {} Klassen und das Modell {}, die keine Namen zum Zuordnen haben; geben Sie dem Rezept des Modells Labels</translation>
    </message>
    <message>
        <source>its photos are not at {}</source>
        <translation>ihre Fotos liegen nicht in {}</translation>
    </message>
    <message>
        <source>its photos are not beside it; name the folder that has them</source>
        <translation>ihre Fotos liegen nicht daneben; nennen Sie den Ordner, der sie enthält</translation>
    </message>
    <message>
        <source>its recipe gives another kind of result than that of {}</source>
        <translation>sein Rezept liefert eine andere Art von Ergebnis als das von {}</translation>
    </message>
    <message>
        <source>its weights hold a NaN or an infinity</source>
        <translation>seine Gewichte enthalten ein NaN oder Unendlich</translation>
    </message>
    <message>
        <source>labels with no photo: {}</source>
        <translation>Labels ohne Foto: {}</translation>
    </message>
    <message>
        <source>line {} is not as Ultralytics&apos; YAML has it: {}</source>
        <translation>Zeile {} entspricht nicht dem YAML von Ultralytics: {}</translation>
    </message>
    <message>
        <source>loses {} points of {} ({} to {})</source>
        <translation>verliert {} Punkte {} ({} bis {})</translation>
    </message>
    <message>
        <source>masks can only score a model whose recipe gives masks</source>
        <translation>Masken können nur ein Modell bewerten, dessen Rezept Masken liefert</translation>
    </message>
    <message>
        <source>mean IoU</source>
        <translation>mittlere IoU</translation>
    </message>
    <message>
        <source>no layer that can be quantised is named {}</source>
        <translation>keine quantisierbare Schicht heißt {}</translation>
    </message>
    <message>
        <source>no sample can be used for calibrating; of the last one: {}</source>
        <translation>kein Beispiel eignet sich zum Kalibrieren; zum letzten: {}</translation>
    </message>
    <message>
        <source>no sample is left to use</source>
        <translation>es bleibt kein brauchbares Beispiel</translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so the photos have no labels</source>
        <translation>kein Unterordner heißt wie eine Klasse des Modells, daher haben die Fotos keine Labels</translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so there is nothing to score; without labels, compare it with another model</source>
        <translation>kein Unterordner heißt wie eine Klasse des Modells, also gibt es nichts zu bewerten; vergleichen Sie es ohne Labels mit einem anderen Modell</translation>
    </message>
    <message>
        <source>none of its classes, such as {}, is one of the model&apos;s, such as {}; give the model&apos;s recipe labels with the same names</source>
        <translation>keine ihrer Klassen, etwa {}, ist eine des Modells, etwa {}; geben Sie dem Rezept des Modells Labels mit denselben Namen</translation>
    </message>
    <message>
        <source>none of its photos has a label file in a folder named labels, beside the one named images</source>
        <translation>keines ihrer Fotos hat eine Label-Datei in einem Ordner labels neben dem Ordner images</translation>
    </message>
    <message>
        <source>only classes, boxes and masks can be scored against labels; compare it with another model</source>
        <translation>nur Klassen, Boxen und Masken lassen sich an Labels bewerten; vergleichen Sie es mit einem anderen Modell</translation>
    </message>
    <message>
        <source>original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>photos left out because their label is wrong: {}</source>
        <translation>wegen eines falschen Labels ausgelassene Fotos: {}</translation>
    </message>
    <message>
        <source>photos left out because they have no label: {}</source>
        <translation>ausgelassene Fotos ohne Label: {}</translation>
    </message>
    <message>
        <source>photos with no label file, which are taken to show nothing: {}</source>
        <translation>Fotos ohne Label-Datei, die als leer gelten: {}</translation>
    </message>
    <message>
        <source>samples left out because they cannot be used: {}</source>
        <translation>ausgelassene, unbrauchbare Beispiele: {}</translation>
    </message>
    <message>
        <source>the data set names no class {}</source>
        <translation>der Datensatz nennt keine Klasse {}</translation>
    </message>
    <message>
        <source>the file names no class {}</source>
        <translation>die Datei nennt keine Klasse {}</translation>
    </message>
    <message>
        <source>the file names no class</source>
        <translation>die Datei nennt keine Klasse</translation>
    </message>
    <message>
        <source>the image {} has no size</source>
        <translation>das Bild {} hat keine Größe</translation>
    </message>
    <message>
        <source>the label is for {}×{} pixels, and the upright photo has {}×{}</source>
        <translation>das Label gilt für {}×{} Pixel, und das aufrechte Foto hat {}×{}</translation>
    </message>
    <message>
        <source>the mask has colours in place of the classes&apos; numbers; save it in grey or with a palette</source>
        <translation>die Maske hat Farben statt der Klassennummern; speichern Sie sie in Graustufen oder mit Palette</translation>
    </message>
    <message>
        <source>the mask has the class {}, and the model has only {}</source>
        <translation>die Maske hat die Klasse {}, und das Modell hat nur {}</translation>
    </message>
    <message>
        <source>the mask is black and white, and the model has {} classes</source>
        <translation>die Maske ist schwarz-weiß, und das Modell hat {} Klassen</translation>
    </message>
    <message>
        <source>the model has no 2-D convolution and no product with constant weights, so int8 would gain nothing</source>
        <translation>das Modell hat keine 2-D-Faltung und kein Produkt mit konstanten Gewichten, daher brächte int8 nichts</translation>
    </message>
    <message>
        <source>the model has no class {}</source>
        <translation>das Modell hat keine Klasse {}</translation>
    </message>
    <message>
        <source>the model is already quantised (its node {} is a {}); start from its float original</source>
        <translation>das Modell ist schon quantisiert (sein Knoten {} ist ein {}); gehen Sie vom Float-Original aus</translation>
    </message>
    <message>
        <source>the models find nothing in these photos, so there is nothing to compare</source>
        <translation>die Modelle finden in diesen Fotos nichts, also gibt es nichts zu vergleichen</translation>
    </message>
    <message>
        <source>the recipe in its metadata was a guess</source>
        <translation>das Rezept in seinen Metadaten war geraten</translation>
    </message>
    <message>
        <source>there is no data.yaml or COCO .json for these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation>zu diesen Fotos gibt es keine data.yaml und keine COCO-.json, also nichts zu bewerten; vergleichen Sie es ohne Labels mit einem anderen Modell</translation>
    </message>
    <message>
        <source>there is no folder of masks beside these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation>neben diesen Fotos liegt kein Ordner mit Masken, also gibt es nichts zu bewerten; vergleichen Sie es ohne Labels mit einem anderen Modell</translation>
    </message>
    <message>
        <source>these labels are boxes, and the model&apos;s recipe gives none</source>
        <translation>diese Labels sind Boxen, und das Rezept des Modells liefert keine</translation>
    </message>
    <message>
        <source>this is not COCO&apos;s JSON: {}</source>
        <translation>dies ist nicht das JSON von COCO: {}</translation>
    </message>
    <message>
        <source>this is not a folder, an Ultralytics .yaml or a COCO .json</source>
        <translation>dies ist kein Ordner, keine Ultralytics-.yaml und keine COCO-.json</translation>
    </message>
    <message>
        <source>top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>{} agrees with {} to {}% on {} samples, which have no labels.</source>
        <translation>{} stimmt mit {} zu {} % überein, bei {} Beispielen ohne Labels.</translation>
    </message>
    <message>
        <source>{} and {}% of the size</source>
        <translation>{} bei {} % der Größe</translation>
    </message>
    <message>
        <source>{} in int8</source>
        <translation>{} in int8</translation>
    </message>
    <message>
        <source>{} scores {}% in {} on {} photos.</source>
        <translation>{} erreicht {} % {} bei {} Fotos.</translation>
    </message>
    <message>
        <source>{} takes the recipe of {}</source>
        <translation>{} übernimmt das Rezept von {}</translation>
    </message>
    <message>
        <source>{}, ms</source>
        <translation>{}, ms</translation>
    </message>
    <message>
        <source>{}: it is listed again</source>
        <translation>{}: es ist nochmals aufgeführt</translation>
    </message>
    <message>
        <source>{}; and more</source>
        <translation>{}; und weitere</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s log says: {}</source>
        <translation>Das Protokoll von ONNX Runtime meldet: {}</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s {} provider does not take it</source>
        <translation>der Provider {} von ONNX Runtime übernimmt ihn nicht</translation>
    </message>
    <message>
        <source>TensorRT keeps to fp32 only in a process that starts with NVIDIA_TF32_OVERRIDE=0; set that variable, or ask for precision=tf32</source>
        <translation>TensorRT bleibt nur in einem Prozess bei fp32, der mit NVIDIA_TF32_OVERRIDE=0 startet; setzen Sie diese Variable, oder verlangen Sie precision=tf32</translation>
    </message>
    <message>
        <source>a COCO file has lists of images, annotations and categories, and this has no list &quot;{}&quot;</source>
        <translation>eine COCO-Datei hat die Listen images, annotations und categories, und dieser fehlt die Liste „{}“</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>by the engine that cuDNN ranks first at each size</source>
        <translation>mit der Engine, die cuDNN bei jeder Größe an die erste Stelle setzt</translation>
    </message>
    <message>
        <source>cuDNN declines a convolution, so a far slower kernel runs it</source>
        <translation>cuDNN lehnt eine Faltung ab, daher führt sie ein weit langsamerer Kernel aus</translation>
    </message>
    <message>
        <source>cuDNN has no engine for it</source>
        <translation>cuDNN hat dafür keine Engine</translation>
    </message>
    <message>
        <source>cuDNN {} was built for CUDA {}, and this build needs one for CUDA {}</source>
        <translation>cuDNN {} wurde für CUDA {} gebaut, und dieser Build braucht eines für CUDA {}</translation>
    </message>
    <message>
        <source>four numbers</source>
        <translation>vier Zahlen</translation>
    </message>
    <message>
        <source>it has no &quot;{}&quot;</source>
        <translation>„{}“ fehlt</translation>
    </message>
    <message>
        <source>its &quot;{}&quot; is {}, and should be {}</source>
        <translation>„{}“ ist {}, erwartet wird: {}</translation>
    </message>
    <message>
        <source>its graph does not show whether its fifth column is an objectness or a class; name the recipe yolox, yolov5 or yolov8</source>
        <translation>sein Graph zeigt nicht, ob die fünfte Spalte ein Objektwert oder eine Klasse ist; nennen Sie das Rezept yolox, yolov5 oder yolov8</translation>
    </message>
    <message>
        <source>its id, {}, is also that of {}</source>
        <translation>die ID {} ist auch die von {}</translation>
    </message>
    <message>
        <source>provider.{}={} contradicts {}={}</source>
        <translation>provider.{}={} widerspricht {}={}</translation>
    </message>
    <message>
        <source>steps are launched one by one, which is slower, since they could not be captured as a graph: {}</source>
        <translation>die Schritte werden einzeln gestartet, was langsamer ist, weil sie sich nicht als Graph aufzeichnen ließen: {}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the CUDA provider computes in the model&apos;s own types, so it takes precision=fp32 or tf32; for fp16, give it a float16 model</source>
        <translation>der CUDA-Provider rechnet in den Typen des Modells und nimmt daher precision=fp32 oder tf32; geben Sie ihm für fp16 ein float16-Modell</translation>
    </message>
    <message>
        <source>the card takes one scale for a tensor or for a channel, not for a block</source>
        <translation>die Karte nimmt eine Skala je Tensor oder Kanal, nicht je Block</translation>
    </message>
    <message>
        <source>the card takes only constant float32 scales</source>
        <translation>die Karte nimmt nur konstante float32-Skalen</translation>
    </message>
    <message>
        <source>the provider {} has no option for the precision</source>
        <translation>der Provider {} hat keine Option für die Genauigkeit</translation>
    </message>
    <message>
        <source>{} cannot be turned on: ONNX Runtime would replay its first run, so later outputs and times would be false</source>
        <translation>{} lässt sich nicht einschalten: ONNX Runtime würde seinen ersten Lauf wiederholen, sodass spätere Ausgaben und Zeiten falsch wären</translation>
    </message>
    <message>
        <source>{} must be none, or batch sizes such as 1,8, not {}</source>
        <translation>{} muss none sein oder Batchgrößen wie 1,8, nicht {}</translation>
    </message>
    <message>
        <source>--dim</source>
        <translation>„Eingabegrößen…“ (Strg+I)</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be from {} to {}</source>
        <translation>die Dimension {} kann nicht {} sein; sie muss zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be {} or more</source>
        <translation>die Dimension {} kann nicht {} sein; sie muss mindestens {} sein</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; the nearest size that fits is {}</source>
        <translation>die Dimension {} kann nicht {} sein; die nächste passende Größe ist {}</translation>
    </message>
    <message>
        <source>dimension {} follows from others, and is {}</source>
        <translation>die Dimension {} folgt aus anderen und ist {}</translation>
    </message>
    <message>
        <source>dimension {} was not given, so it is set to {}; {} changes it</source>
        <translation>die Dimension {} wurde nicht angegeben und ist daher {}; {} ändert sie</translation>
    </message>
    <message>
        <source>GroupQueryAttention with no new keys is not supported</source>
        <translation>GroupQueryAttention ohne neue Schlüssel wird nicht unterstützt</translation>
    </message>
    <message>
        <source>MatMulNBits with empty weights is not supported</source>
        <translation>MatMulNBits mit leeren Gewichten wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a block of {} codes is not a power of two from 16 up</source>
        <translation>ein Block von {} Codes ist keine Zweierpotenz ab 16</translation>
    </message>
    <message>
        <source>a cos_cache that is wider than rotary_embedding_dim is not supported</source>
        <translation>ein cos_cache, der breiter als rotary_embedding_dim ist, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a head has {} pairs, but there are {} angles</source>
        <translation>ein Kopf hat {} Paare, aber es gibt {} Winkel</translation>
    </message>
    <message>
        <source>a matrix of codes cannot have {} rows and {} columns</source>
        <translation>eine Matrix von Codes kann nicht {} Zeilen und {} Spalten haben</translation>
    </message>
    <message>
        <source>codes of {} bits are not supported</source>
        <translation>Codes mit {} Bit werden nicht unterstützt</translation>
    </message>
    <message>
        <source>do_rotary needs cos_cache and sin_cache</source>
        <translation>do_rotary braucht cos_cache und sin_cache</translation>
    </message>
    <message>
        <source>keys and values must be given together</source>
        <translation>Schlüssel und Werte müssen zusammen angegeben werden</translation>
    </message>
    <message>
        <source>packed codes must be uint8, not {}</source>
        <translation>gepackte Codes müssen uint8 sein, nicht {}</translation>
    </message>
    <message>
        <source>past keys and past values must be given together</source>
        <translation>frühere Schlüssel und frühere Werte müssen zusammen angegeben werden</translation>
    </message>
    <message>
        <source>position {} is outside the {} that have angles</source>
        <translation>Position {} liegt außerhalb der {}, die Winkel haben</translation>
    </message>
    <message>
        <source>positions must be {}, not {}</source>
        <translation>Positionen müssen {} sein, nicht {}</translation>
    </message>
    <message>
        <source>seqlens_k and total_sequence_length must both be given</source>
        <translation>seqlens_k und total_sequence_length müssen beide angegeben werden</translation>
    </message>
    <message>
        <source>seqlens_k is {} for sample {}, but must be from {} to {}</source>
        <translation>seqlens_k ist {} für das Beispiel {}, muss aber zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>the cache and the new tokens make {} positions, but the total length is {}</source>
        <translation>der Cache und die neuen Token ergeben {} Positionen, aber die Gesamtlänge ist {}</translation>
    </message>
    <message>
        <source>the codes take {} bytes, but must take {}</source>
        <translation>die Codes belegen {} Bytes, müssen aber {} belegen</translation>
    </message>
    <message>
        <source>the input {} is not supported</source>
        <translation>die Eingabe {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the total length is {}, but there are {} new tokens</source>
        <translation>die Gesamtlänge ist {}, aber es gibt {} neue Token</translation>
    </message>
    <message>
        <source>the width of the heads, {}, changes between runs</source>
        <translation>die Breite der Köpfe, {}, ändert sich zwischen den Läufen</translation>
    </message>
    <message>
        <source>the zero points have {} elements, but must have {}</source>
        <translation>die Nullpunkte haben {} Elemente, müssen aber {} haben</translation>
    </message>
    <message>
        <source>there are angles for {} positions, but the total length is {}</source>
        <translation>es gibt Winkel für {} Positionen, aber die Gesamtlänge ist {}</translation>
    </message>
    <message>
        <source>there are {} lengths for {} samples</source>
        <translation>es gibt {} Längen für {} Beispiele</translation>
    </message>
    <message>
        <source>there are {} scales for {} blocks</source>
        <translation>es gibt {} Skalen für {} Blöcke</translation>
    </message>
    <message>
        <source>total_sequence_length has the shape {}, but must be one number</source>
        <translation>total_sequence_length hat die Form {}, muss aber eine Zahl sein</translation>
    </message>
    <message>
        <source>{} elements cannot be split into {} heads</source>
        <translation>{} Elemente lassen sich nicht auf {} Köpfe aufteilen</translation>
    </message>
    <message>
        <source>{} with a quantize_axis of {} is not supported</source>
        <translation>{} mit einer quantize_axis von {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>{} with a {} of {} is not supported</source>
        <translation>{} mit {} gleich {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>--cache</source>
        <translation>--cache</translation>
    </message>
    <message>
        <source>--signature is only for {} models</source>
        <translation>--signature gilt nur für {}-Modelle</translation>
    </message>
    <message>
        <source>--signature</source>
        <translation>--signature</translation>
    </message>
    <message>
        <source>--size-cap</source>
        <translation>„Eingabegrößen…“ (Strg+I)</translation>
    </message>
    <message>
        <source>Another back end&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation>Das Beste eines anderen Backends ist Batch {} ({}): {}, bei {} ms.</translation>
    </message>
    <message>
        <source>Batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation>Batch {} ({}) ist am schnellsten: {}, bei {} ms pro Batch.</translation>
    </message>
    <message>
        <source>The first token takes {} ms ({}).</source>
        <translation>Das erste Token braucht {} ms ({}).</translation>
    </message>
    <message>
        <source>Throughput (tokens/s)</source>
        <translation>Durchsatz (Tokens/s)</translation>
    </message>
    <message>
        <source>Time to the first token (ms)</source>
        <translation>Zeit bis zum ersten Token (ms)</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>Tokens im Cache</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>Tokens im Prompt</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Within the budget, batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation>Im Budget ist Batch {} ({}) am schnellsten: {}, bei {} ms pro Batch.</translation>
    </message>
    <message>
        <source>a result with a scale for each channel is not supported</source>
        <translation>ein Ergebnis mit einer Skala pro Kanal wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a scale is negative or not finite</source>
        <translation>eine Skala ist negativ oder nicht endlich</translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, but must be from {} to {}</source>
        <translation>eine aus Werten berechnete Größe ist {}, muss aber zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, past its cap of {}; --size-cap raises it</source>
        <translation>eine aus Werten berechnete Größe ist {} und überschreitet ihre Obergrenze von {}; „Eingabegrößen…“ (Strg+I) oder --size-cap erhöht sie</translation>
    </message>
    <message>
        <source>a size that is computed from values may be up to {}; {} changes that</source>
        <translation>eine aus Werten berechnete Größe darf bis zu {} betragen; {} ändert das</translation>
    </message>
    <message>
        <source>an Arm Ethos-U</source>
        <translation>eine Arm Ethos-U</translation>
    </message>
    <message>
        <source>an Edge TPU</source>
        <translation>eine Edge TPU</translation>
    </message>
    <message>
        <source>an NPU</source>
        <translation>eine NPU</translation>
    </message>
    <message>
        <source>an NXP Neutron</source>
        <translation>eine NXP Neutron</translation>
    </message>
    <message>
        <source>an output of {} does not follow from an input of {}</source>
        <translation>eine Ausgabe von {} folgt nicht aus einer Eingabe von {}</translation>
    </message>
    <message>
        <source>batch_dims is {}, but must be from 0 to the axis, {}</source>
        <translation>batch_dims ist {}, muss aber zwischen 0 und der Achse {} liegen</translation>
    </message>
    <message>
        <source>blocks of {} do not fit the shape {}</source>
        <translation>Blöcke von {} passen nicht zur Form {}</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>cache of {}</source>
        <translation>Cache von {}</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>diagonal recurrent weights are not supported</source>
        <translation>diagonale rekurrente Gewichte werden nicht unterstützt</translation>
    </message>
    <message>
        <source>each token copies the cache, since {}</source>
        <translation>jedes Token kopiert den Cache, denn {}</translation>
    </message>
    <message>
        <source>inputs of strings take integers, which ONNX Runtime gets as text: {}</source>
        <translation>Eingaben mit Zeichenketten nehmen ganze Zahlen an, die ONNX Runtime als Text erhält: {}</translation>
    </message>
    <message>
        <source>it has {} axes; the limit is {}</source>
        <translation>er hat {} Achsen; die Grenze ist {}</translation>
    </message>
    <message>
        <source>it has {} bytes, too few for {} of shape {}</source>
        <translation>er hat {} Bytes, zu wenige für {} der Form {}</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie sind beschädigt</translation>
    </message>
    <message>
        <source>it takes more than {}</source>
        <translation>sie belegen mehr als {}</translation>
    </message>
    <message>
        <source>it would take more than {} once it is dense</source>
        <translation>dicht gespeichert bräuchte er mehr als {}</translation>
    </message>
    <message>
        <source>its body must take and give {} values</source>
        <translation>sein Rumpf muss {} Werte nehmen und liefern</translation>
    </message>
    <message>
        <source>its input {} is {}, which is not supported</source>
        <translation>seine Eingabe {} ist {}, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>its names and lists take more than {}</source>
        <translation>ihre Namen und Listen belegen mehr als {}</translation>
    </message>
    <message>
        <source>its recurrent state starts from zero in each run</source>
        <translation>sein rekurrenter Zustand beginnt in jedem Lauf bei null</translation>
    </message>
    <message>
        <source>its sparse indices do not fit its shape</source>
        <translation>seine dünn besetzten Indizes passen nicht zu seiner Form</translation>
    </message>
    <message>
        <source>its {} scales and {} zero points do not fit its shape, {}</source>
        <translation>seine {} Skalen und {} Nullpunkte passen nicht zu seiner Form {}</translation>
    </message>
    <message>
        <source>no cache was planned for; --cache plans one</source>
        <translation>es wurde kein Cache eingeplant; --cache plant einen</translation>
    </message>
    <message>
        <source>one of its branches does not fit these sizes</source>
        <translation>einer seiner Zweige passt nicht zu diesen Größen</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>output {} is not input {} with the new tokens</source>
        <translation>Ausgabe {} ist nicht Eingabe {} mit den neuen Tokens</translation>
    </message>
    <message>
        <source>outputs of maps, sequences or strings are computed but not returned, and only give true: {}</source>
        <translation>Ausgaben mit Maps, Sequenzen oder Zeichenketten werden berechnet, aber nicht zurückgegeben, und liefern nur true: {}</translation>
    </message>
    <message>
        <source>shuffled weights are not supported</source>
        <translation>umgeordnete Gewichte werden nicht unterstützt</translation>
    </message>
    <message>
        <source>soft suppression is not supported</source>
        <translation>weiche Unterdrückung wird nicht unterstützt</translation>
    </message>
    <message>
        <source>some of its metadata is left out: {}</source>
        <translation>ein Teil seiner Metadaten wird ausgelassen: {}</translation>
    </message>
    <message>
        <source>subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>tensor {}: {}</source>
        <translation>Tensor {}: {}</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {}, and the limit is {}; sizes that are computed from values are planned at their cap, which {} lowers</source>
        <translation>Arena, Ein- und Ausgaben brauchen {}, das Limit ist aber {}; aus Werten berechnete Größen werden mit ihrer Obergrenze geplant, die sich mit {} senken lässt</translation>
    </message>
    <message>
        <source>the batch runs in a loop</source>
        <translation>der Batch läuft in einer Schleife</translation>
    </message>
    <message>
        <source>the cache grows in place, so it must be kept in Bindings</source>
        <translation>der Cache wächst an Ort und Stelle und muss daher in Bindings liegen</translation>
    </message>
    <message>
        <source>the cache holds no tokens for a larger batch; clear it first</source>
        <translation>der Cache enthält keine Tokens für einen größeren Batch; leeren Sie ihn zuerst</translation>
    </message>
    <message>
        <source>the cache is full: it has room for {} tokens, not for {} and {} more; --cache raises that</source>
        <translation>der Cache ist voll: Er fasst {} Tokens, nicht {} und {} weitere; --cache erhöht das</translation>
    </message>
    <message>
        <source>the file has no signatures</source>
        <translation>die Datei hat keine Signaturen</translation>
    </message>
    <message>
        <source>the file is damaged: there is no {} {}</source>
        <translation>die Datei ist beschädigt: {} {} fehlt</translation>
    </message>
    <message>
        <source>the file {} is missing from it</source>
        <translation>die Datei {} fehlt darin</translation>
    </message>
    <message>
        <source>the model has more than {} nodes</source>
        <translation>das Modell hat mehr als {} Knoten</translation>
    </message>
    <message>
        <source>the new tokens are not simply joined to {}</source>
        <translation>die neuen Tokens werden nicht einfach an {} angehängt</translation>
    </message>
    <message>
        <source>the operator {} needs TensorFlow itself</source>
        <translation>der Operator {} braucht TensorFlow selbst</translation>
    </message>
    <message>
        <source>the output {} is not checked, since the model amplifies rounding: a change of a millionth in its inputs gives a relative error of {}</source>
        <translation>die Ausgabe {} wird nicht geprüft, da das Modell Rundungsfehler verstärkt: Eine Änderung seiner Eingaben um ein Millionstel ergibt einen relativen Fehler von {}</translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, normalised as the model says</source>
        <translation>das Rezept ist geraten: Das Bild wird zu {}×{}, normalisiert wie vom Modell angegeben</translation>
    </message>
    <message>
        <source>the repository has no ONNX or TFLite file, and no safetensors file that fits ResNet-18 or ResNet-50; look for an ONNX export of the model</source>
        <translation>das Repository hat keine ONNX- oder TFLite-Datei und keine safetensors-Datei, die zu ResNet-18 oder ResNet-50 passt; suchen Sie nach einem ONNX-Export des Modells</translation>
    </message>
    <message>
        <source>the result of {} is only known during a run</source>
        <translation>das Ergebnis von {} ist erst während eines Laufs bekannt</translation>
    </message>
    <message>
        <source>the size cap cannot be {}</source>
        <translation>die Größenobergrenze kann nicht {} sein</translation>
    </message>
    <message>
        <source>there is no signature {}; the file has {}</source>
        <translation>es gibt keine Signatur {}; die Datei hat {}</translation>
    </message>
    <message>
        <source>this TFLite file has version {}, and only version {} can be read</source>
        <translation>diese TFLite-Datei hat Version {}, lesbar ist nur Version {}</translation>
    </message>
    <message>
        <source>this TFLite file is cut off or damaged</source>
        <translation>diese TFLite-Datei ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>this is the first of its signatures, {}; {} picks another</source>
        <translation>dies ist die erste seiner Signaturen, {}; {} wählt eine andere</translation>
    </message>
    <message>
        <source>this model is compiled for {}, and runs nowhere else; open the file that it was compiled from</source>
        <translation>dieses Modell ist für {} kompiliert und läuft nirgends sonst; öffnen Sie die Datei, aus der es kompiliert wurde</translation>
    </message>
    <message>
        <source>{} has the shape {}, which is too long for a list</source>
        <translation>{} hat die Form {}, die für eine Liste zu lang ist</translation>
    </message>
    <message>
        <source>{} has {} elements, but must have one</source>
        <translation>{} hat {} Elemente, muss aber eines haben</translation>
    </message>
    <message>
        <source>{} is for a language model whose past and present ports grow, and this model has none</source>
        <translation>{} gilt für ein Sprachmodell, dessen past- und present-Ports wachsen, und dieses Modell hat keine</translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation>{} wird ausgelassen: {}</translation>
    </message>
    <message>
        <source>{} is seeded as false, so the branch without a cache is timed</source>
        <translation>{} wird mit false belegt, daher wird der Zweig ohne Cache gemessen</translation>
    </message>
    <message>
        <source>{} is seeded as true, so the branch with a cache is timed</source>
        <translation>{} wird mit true belegt, daher wird der Zweig mit Cache gemessen</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation>{} ist {}</translation>
    </message>
    <message>
        <source>{} items/s</source>
        <translation>{} Elemente/s</translation>
    </message>
    <message>
        <source>{} runs the model as it is written</source>
        <translation>{} führt das Modell so aus, wie es geschrieben ist</translation>
    </message>
    <message>
        <source>{} sizes do not fit the shape {}</source>
        <translation>{} Größen passen nicht zur Form {}</translation>
    </message>
    <message>
        <source>{} tokens</source>
        <translation>{} Tokens</translation>
    </message>
    <message>
        <source>{} tokens/s</source>
        <translation>{} Tokens/s</translation>
    </message>
    <message>
        <source>{}, cache of {} and {} new</source>
        <translation>{}, Cache von {} und {} neue</translation>
    </message>
    <message>
        <source>{}, cache of {}</source>
        <translation>{}, Cache von {}</translation>
    </message>
    <message>
        <source>{}, prompt of {}</source>
        <translation>{}, Prompt von {}</translation>
    </message>
    <message>
        <source>{}; for the other, set {} above 0 with {}</source>
        <translation>{0}; für den anderen setzen Sie {1} mit {2} auf mehr als 0</translation>
    </message>
    <message>
        <source>{}; for the other, set {} to 0 with {}</source>
        <translation>{0}; für den anderen setzen Sie {1} mit {2} auf 0</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither 90 nor 99</source>
        <translation>„{}“ ist weder 90 noch 99</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a host, such as edge-box or me@server</source>
        <translation>„{}“ ist kein Host wie edge-box oder ich@server</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from {} to {}</source>
        <translation>„{}“ ist keine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentile from 50 to 99.9</source>
        <translation>„{}“ ist kein Perzentil von 50 bis 99.9</translation>
    </message>
    <message>
        <source>1 stream</source>
        <translation>1 Strom</translation>
    </message>
    <message>
        <source>1 worker</source>
        <translation>1 Worker</translation>
    </message>
    <message>
        <source>Another model&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation>Das Beste eines anderen Modells ist Batch {} ({}): {}, bei {} ms.</translation>
    </message>
    <message>
        <source>At about {} frames a second, {} would fit.</source>
        <translation>Bei etwa {} Bildern pro Sekunde passt: {}.</translation>
    </message>
    <message>
        <source>Connecting to {}</source>
        <translation>Verbinde mit {}</translation>
    </message>
    <message>
        <source>Decoding (ms)</source>
        <translation>Dekodieren (ms)</translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation>Verspätete Bilder</translation>
    </message>
    <message>
        <source>It does not fit safely: {}, with too little to spare.</source>
        <translation>Es passt nicht sicher: {}, mit zu wenig Reserve.</translation>
    </message>
    <message>
        <source>It does not fit: the queue grows at {}.</source>
        <translation>Es passt nicht: Die Warteschlange wächst (Last: {}).</translation>
    </message>
    <message>
        <source>It does not fit: {}.</source>
        <translation>Es passt nicht: {}.</translation>
    </message>
    <message>
        <source>It fits, with {}: {}.</source>
        <translation>Es passt, mit {}: {}.</translation>
    </message>
    <message>
        <source>Largest batch</source>
        <translation>Größter Batch</translation>
    </message>
    <message>
        <source>Latency per batch (ms), up to p{}&apos;s bound</source>
        <translation>Latenz je Batch (ms), bis zur Schranke von p{}</translation>
    </message>
    <message>
        <source>Model (ms)</source>
        <translation>Modell (ms)</translation>
    </message>
    <message>
        <source>Most a second</source>
        <translation>Höchstens pro Sekunde</translation>
    </message>
    <message>
        <source>Most streams</source>
        <translation>Meiste Ströme</translation>
    </message>
    <message>
        <source>No lighter load was found to fit: a frame takes {} ms with no waiting, so it needs a larger budget or a faster model.</source>
        <translation>Auch keine geringere Last hat gepasst: Ein Bild dauert ohne Warten {} ms, also braucht es ein größeres Budget oder ein schnelleres Modell.</translation>
    </message>
    <message>
        <source>OpenVINO can be given at most {} properties</source>
        <translation>OpenVINO kann höchstens {} Eigenschaften erhalten</translation>
    </message>
    <message>
        <source>OpenVINO does not hold {} as {} {}</source>
        <translation>OpenVINO hält {} nicht als {} {}</translation>
    </message>
    <message>
        <source>OpenVINO has no bf16 on this {}</source>
        <translation>OpenVINO hat auf dieser {} kein bf16</translation>
    </message>
    <message>
        <source>OpenVINO is only given models whose inputs and outputs hold numbers</source>
        <translation>OpenVINO erhält nur Modelle, deren Ein- und Ausgaben Zahlen enthalten</translation>
    </message>
    <message>
        <source>OpenVINO runs it on {}</source>
        <translation>OpenVINO führt es auf {} aus</translation>
    </message>
    <message>
        <source>OpenVINO was asked for {}, and would compute in {}</source>
        <translation>Von OpenVINO wurde {} verlangt, es würde aber in {} rechnen</translation>
    </message>
    <message>
        <source>OpenVINO was not found; run {}, or set ARENASCOPE_OPENVINO to its libopenvino_c.so</source>
        <translation>OpenVINO wurde nicht gefunden; führen Sie {} aus, oder setzen Sie ARENASCOPE_OPENVINO auf seine libopenvino_c.so</translation>
    </message>
    <message>
        <source>OpenVINO&apos;s int8 products saturate on this processor, so it was given the weights as uint8</source>
        <translation>Die int8-Produkte von OpenVINO sättigen auf diesem Prozessor, daher hat es die Gewichte als uint8 erhalten</translation>
    </message>
    <message>
        <source>OpenVINO&apos;s precision is set with the option precision, not with {}</source>
        <translation>Die Genauigkeit von OpenVINO wird mit der Option precision gesetzt, nicht mit {}</translation>
    </message>
    <message>
        <source>OpenVINO: {}</source>
        <translation>OpenVINO: {}</translation>
    </message>
    <message>
        <source>Playing {}</source>
        <translation>Spiele ab: {}</translation>
    </message>
    <message>
        <source>Preparing (ms)</source>
        <translation>Vorbereiten (ms)</translation>
    </message>
    <message>
        <source>Result (ms)</source>
        <translation>Ergebnis (ms)</translation>
    </message>
    <message>
        <source>Sending {} to {}</source>
        <translation>Sende {} an {}</translation>
    </message>
    <message>
        <source>The most for {} is {}.</source>
        <translation>Das Höchste für {}: {}.</translation>
    </message>
    <message>
        <source>The most that fits is {}, with {}.</source>
        <translation>Das Höchste, was passt: {}, mit {}.</translation>
    </message>
    <message>
        <source>Threads each</source>
        <translation>Threads je Worker</translation>
    </message>
    <message>
        <source>Timing {}</source>
        <translation>Messe {}</translation>
    </message>
    <message>
        <source>Up to {} would fit.</source>
        <translation>Bis zu {} würden passen.</translation>
    </message>
    <message>
        <source>Waiting (ms)</source>
        <translation>Warten (ms)</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>Auslastung der Worker</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>`pip install openvino`</source>
        <translation>`pip install openvino`</translation>
    </message>
    <message>
        <source>`ssh {}`</source>
        <translation>`ssh {}`</translation>
    </message>
    <message>
        <source>a figure is impossible</source>
        <translation>ein Wert ist unmöglich</translation>
    </message>
    <message>
        <source>a file has an impossible name or hash</source>
        <translation>eine Datei hat einen unmöglichen Namen oder Hash</translation>
    </message>
    <message>
        <source>a line is over {}</source>
        <translation>eine Zeile ist länger als {}</translation>
    </message>
    <message>
        <source>a load has at most {} frames a second</source>
        <translation>eine Last hat höchstens {} Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>a load is played from a video file or a folder, which can come at any pace</source>
        <translation>eine Last wird aus einer Videodatei oder einem Ordner gespielt, die jedes Tempo erlauben</translation>
    </message>
    <message>
        <source>a sweep has at most {} models</source>
        <translation>eine Messreihe hat höchstens {} Modelle</translation>
    </message>
    <message>
        <source>about {}</source>
        <translation>etwa {}</translation>
    </message>
    <message>
        <source>an object of the JSON has over {} keys</source>
        <translation>ein Objekt im JSON hat über {} Schlüssel</translation>
    </message>
    <message>
        <source>an older one</source>
        <translation>eine ältere</translation>
    </message>
    <message>
        <source>another runtime gave no profile: {}</source>
        <translation>eine andere Laufzeitumgebung hat kein Profil geliefert: {}</translation>
    </message>
    <message>
        <source>at most {} files can be sent</source>
        <translation>höchstens {} Dateien können gesendet werden</translation>
    </message>
    <message>
        <source>cannot load OpenVINO: {}</source>
        <translation>OpenVINO kann nicht geladen werden: {}</translation>
    </message>
    <message>
        <source>cannot reach {}: {}</source>
        <translation>{} ist nicht erreichbar: {}</translation>
    </message>
    <message>
        <source>cannot read {}</source>
        <translation>{} kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>give a budget, such as 100 ms</source>
        <translation>geben Sie ein Budget an, etwa 100 ms</translation>
    </message>
    <message>
        <source>give either --streams with --fps, or --rate</source>
        <translation>geben Sie entweder --streams mit --fps oder --rate an</translation>
    </message>
    <message>
        <source>grows</source>
        <translation>wächst</translation>
    </message>
    <message>
        <source>it asks for a file that was not offered</source>
        <translation>er verlangt eine Datei, die nicht angeboten wurde</translation>
    </message>
    <message>
        <source>no other model that is open is named &apos;{}&apos;</source>
        <translation>kein anderes offenes Modell heißt „{}“</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nicht gespielt</translation>
    </message>
    <message>
        <source>on {}, {}</source>
        <translation>auf {}: {}</translation>
    </message>
    <message>
        <source>only cpu and openvino have bf16; on a card, ask for fp16 or tf32</source>
        <translation>nur cpu und openvino haben bf16; verlangen Sie auf einer Karte fp16 oder tf32</translation>
    </message>
    <message>
        <source>open another model first, to measure it beside this one</source>
        <translation>öffnen Sie zuerst ein weiteres Modell, um es neben diesem zu messen</translation>
    </message>
    <message>
        <source>photos left out as unreadable: {}</source>
        <translation>als unlesbar ausgelassene Fotos: {}</translation>
    </message>
    <message>
        <source>p{} (ms)</source>
        <translation>p{} (ms)</translation>
    </message>
    <message>
        <source>p{} is at least {} ms</source>
        <translation>p{} ist mindestens {} ms</translation>
    </message>
    <message>
        <source>p{} is at most {} ms</source>
        <translation>p{} ist höchstens {} ms</translation>
    </message>
    <message>
        <source>p{} is between {} and {} ms</source>
        <translation>p{} liegt zwischen {} und {} ms</translation>
    </message>
    <message>
        <source>p{} is {} ms at {} ({})</source>
        <translation>p{} ist {} ms (Last: {}; {})</translation>
    </message>
    <message>
        <source>p{} is {} ms at {}</source>
        <translation>p{} ist {} ms (Last: {})</translation>
    </message>
    <message>
        <source>p{} needs {} samples, and has {}</source>
        <translation>p{} braucht {} Messwerte und hat {}</translation>
    </message>
    <message>
        <source>sending {} to {}</source>
        <translation>sende {} an {}</translation>
    </message>
    <message>
        <source>ssh does not know the host key of {}; log in once with {} to check it</source>
        <translation>ssh kennt den Host-Schlüssel von {} nicht; melden Sie sich einmal mit {} an, um ihn zu prüfen</translation>
    </message>
    <message>
        <source>ssh ended with status {}</source>
        <translation>ssh endete mit Status {}</translation>
    </message>
    <message>
        <source>ssh was ended by signal {}</source>
        <translation>ssh wurde durch Signal {} beendet</translation>
    </message>
    <message>
        <source>the connection to {} was lost, or the program there was ended: {}</source>
        <translation>die Verbindung zu {} ist abgerissen, oder das Programm dort wurde beendet: {}</translation>
    </message>
    <message>
        <source>the disk is full: {} has {} free, and the files need {}</source>
        <translation>die Platte ist voll: {} hat {} frei, und die Dateien brauchen {}</translation>
    </message>
    <message>
        <source>the file changed while it was being sent</source>
        <translation>die Datei hat sich während des Sendens geändert</translation>
    </message>
    <message>
        <source>the files are larger than the cache of {}; {} raises it</source>
        <translation>die Dateien sind größer als der Cache von {}; {} vergrößert ihn</translation>
    </message>
    <message>
        <source>the host key of {} has changed, so ssh refuses it; find out why before you replace the key in known_hosts</source>
        <translation>der Host-Schlüssel von {} hat sich geändert, daher lehnt ssh ihn ab; klären Sie den Grund, bevor Sie ihn in known_hosts ersetzen</translation>
    </message>
    <message>
        <source>the model takes no larger batch at once</source>
        <translation>das Modell nimmt keinen größeren Batch auf einmal</translation>
    </message>
    <message>
        <source>the queue grows at {}</source>
        <translation>die Warteschlange wächst (Last: {})</translation>
    </message>
    <message>
        <source>the request ended early</source>
        <translation>die Anfrage endete vorzeitig</translation>
    </message>
    <message>
        <source>the runtime could not run it</source>
        <translation>die Laufzeitumgebung konnte es nicht ausführen</translation>
    </message>
    <message>
        <source>there is memory for only {} workers</source>
        <translation>der Speicher reicht nur für {} Worker</translation>
    </message>
    <message>
        <source>there is no home folder to keep a cache in; set {}</source>
        <translation>es gibt keinen Benutzerordner für einen Cache; setzen Sie {}</translation>
    </message>
    <message>
        <source>there is no photo that can be read</source>
        <translation>es gibt kein lesbares Foto</translation>
    </message>
    <message>
        <source>this command cannot run on another machine</source>
        <translation>dieser Befehl kann nicht auf einem anderen Rechner laufen</translation>
    </message>
    <message>
        <source>too close</source>
        <translation>zu knapp</translation>
    </message>
    <message>
        <source>what the other machine sent is damaged: {}</source>
        <translation>was der andere Rechner gesendet hat, ist beschädigt: {}</translation>
    </message>
    <message>
        <source>workers of {} threads are left out: {}</source>
        <translation>Worker mit {} Threads werden ausgelassen: {}</translation>
    </message>
    <message>
        <source>{} arrivals a second</source>
        <translation>{} Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>{} can no longer be read</source>
        <translation>{} kann nicht mehr gelesen werden</translation>
    </message>
    <message>
        <source>{} gives {} as {} {}, but {} {} was planned for</source>
        <translation>{} liefert {} als {} {}, geplant war aber {} {}</translation>
    </message>
    <message>
        <source>{} gives {} as {}, past its cap of {}; {} raises it</source>
        <translation>{} liefert {} als {}, über der Obergrenze von {}; {} hebt sie an</translation>
    </message>
    <message>
        <source>{} has another version of Arenascope ({}); install {} there</source>
        <translation>{} hat eine andere Version von Arenascope ({}); installieren Sie dort {}</translation>
    </message>
    <message>
        <source>{} lacks {}, so it is not the libopenvino_c.so of a recent OpenVINO</source>
        <translation>In {} fehlt {}, also ist es nicht die libopenvino_c.so eines neueren OpenVINO</translation>
    </message>
    <message>
        <source>{} must be a whole number, not &apos;{}&apos;</source>
        <translation>{} muss eine ganze Zahl sein, nicht „{}“</translation>
    </message>
    <message>
        <source>{} of {}, batch 1</source>
        <translation>{} zu je {}, Batch 1</translation>
    </message>
    <message>
        <source>{} of {}, batches of up to {}</source>
        <translation>{} zu je {}, Batches bis {}</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{} auf {}</translation>
    </message>
    <message>
        <source>{} refused your key, and no password is asked for; add the key there with ssh-copy-id, or unlock it with ssh-add</source>
        <translation>{} hat Ihren Schlüssel abgelehnt, und nach einem Passwort wird nicht gefragt; hinterlegen Sie den Schlüssel dort mit ssh-copy-id, oder entsperren Sie ihn mit ssh-add</translation>
    </message>
    <message>
        <source>{} streams</source>
        <translation>{} Ströme</translation>
    </message>
    <message>
        <source>{} workers</source>
        <translation>{} Workern</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of sizes and names, such as N,3,224,224</source>
        <translation>&apos;{}&apos; ist keine Liste von Größen und Namen wie N,3,224,224</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is open with other weights or input sizes than this model; choose the same for both</source>
        <translation>&apos;{}&apos; ist mit anderen Gewichten oder Eingabegrößen geöffnet als dieses Modell; wählen Sie für beide dieselben</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 Knoten</translation>
    </message>
    <message>
        <source>1 weight</source>
        <translation>1 Gewicht</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Block {} differs</source>
        <translation>Block {} weicht ab</translation>
    </message>
    <message>
        <source>Block {}</source>
        <translation>Block {}</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Blocks {} differ</source>
        <translation>Die Blöcke {} weichen ab</translation>
    </message>
    <message>
        <source>Difference, ms</source>
        <translation>Unterschied, ms</translation>
    </message>
    <message>
        <source>Every layer runs in float32. In int8 the weights take a quarter of the room, and the model may be faster.</source>
        <translation>Jede Schicht läuft in float32. In int8 brauchen die Gewichte ein Viertel des Platzes, und das Modell kann schneller sein.</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>Feed-forward</translation>
    </message>
    <message>
        <source>Float64 is used in {}. It takes twice the memory, and few kernels are tuned for it. Export the model in float32.</source>
        <translation>Mit float64 gerechnet: {}. Das braucht doppelt so viel Speicher, und nur wenige Kernel sind dafür optimiert. Exportieren Sie das Modell in float32.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>It ends at {}.</source>
        <translation>Es endet bei {}.</translation>
    </message>
    <message>
        <source>It is simplified.</source>
        <translation>Es ist vereinfacht.</translation>
    </message>
    <message>
        <source>It starts at {}.</source>
        <translation>Es beginnt bei {}.</translation>
    </message>
    <message>
        <source>No heavier load was found to fit.</source>
        <translation>Eine höhere Last, die passt, wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>No node reads {}, of {} in all. Simplify the model to drop them.</source>
        <translation>Von keinem Knoten gelesen: {}, insgesamt {}. Vereinfachen Sie das Modell, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Nodes {} to {}</source>
        <translation>Knoten {} bis {}</translation>
    </message>
    <message>
        <source>Other steps</source>
        <translation>Andere Schritte</translation>
    </message>
    <message>
        <source>Other, ms</source>
        <translation>Anderes, ms</translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation>Parallele Zweige</translation>
    </message>
    <message>
        <source>Quantised inputs are turned back into float for {}, such as {}, which is slower than float alone. Quantise the float model here.</source>
        <translation>Quantisierte Eingaben werden für {} wieder zu Float, etwa für {}; das ist langsamer als Float allein. Quantisieren Sie das Float-Modell hier.</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>Residualblock</translation>
    </message>
    <message>
        <source>Squeeze and excite</source>
        <translation>Squeeze-and-Excite</translation>
    </message>
    <message>
        <source>Stage {}</source>
        <translation>Stufe {}</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>Stamm</translation>
    </message>
    <message>
        <source>The batch is fixed at {}, so other runtimes take no other. Open it.</source>
        <translation>Der Batch ist auf {} festgelegt, daher nehmen andere Laufzeitumgebungen keinen anderen an. Öffnen Sie ihn.</translation>
    </message>
    <message>
        <source>The batch is open.</source>
        <translation>Der Batch ist offen.</translation>
    </message>
    <message>
        <source>The file has a second copy of {}, of {} in all. Simplify the model to share them.</source>
        <translation>Doppelt in der Datei: {}, insgesamt {}. Vereinfachen Sie das Modell, um sie zusammenzulegen.</translation>
    </message>
    <message>
        <source>The metadata {} is removed.</source>
        <translation>Der Metadateneintrag {} ist entfernt.</translation>
    </message>
    <message>
        <source>The metadata {} is set.</source>
        <translation>Der Metadateneintrag {} ist gesetzt.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>There are denormal numbers in {}, {} in all. They can slow other runtimes many times over; set those to flush them to zero.</source>
        <translation>Denormale Zahlen enthalten: {}, insgesamt {}. Sie können andere Laufzeitumgebungen um ein Vielfaches bremsen; lassen Sie diese sie auf null setzen.</translation>
    </message>
    <message>
        <source>a recipe with a second model or a reference photo cannot be stored in a model</source>
        <translation>ein Rezept mit einem zweiten Modell oder einem Referenzfoto lässt sich nicht in einem Modell speichern</translation>
    </message>
    <message>
        <source>batches on {} threads are left out: {}</source>
        <translation>Batches auf {} Threads sind ausgelassen: {}</translation>
    </message>
    <message>
        <source>more kinds of replacement: {}</source>
        <translation>weitere Arten von Ersetzungen: {}</translation>
    </message>
    <message>
        <source>no output depends on {}, so it cannot be an input</source>
        <translation>keine Ausgabe hängt von {} ab, daher kann es keine Eingabe sein</translation>
    </message>
    <message>
        <source>no part of the model shows the fault by itself</source>
        <translation>kein Teil des Modells zeigt den Fehler für sich allein</translation>
    </message>
    <message>
        <source>only a file from opset {} on, with no functions, is converted</source>
        <translation>nur eine Datei ab Opset {} und ohne Funktionen wird umgewandelt</translation>
    </message>
    <message>
        <source>only one model, on this machine, can be reduced</source>
        <translation>nur ein einzelnes Modell auf diesem Rechner lässt sich verkleinern</translation>
    </message>
    <message>
        <source>operators that need opset {} stay written out: {}</source>
        <translation>Operatoren, die Opset {} brauchen, bleiben ausgeschrieben: {}</translation>
    </message>
    <message>
        <source>the batch could not be opened in the file&apos;s own nodes, so they are now the engine&apos;s, at opset {}</source>
        <translation>der Batch ließ sich mit den Knoten der Datei nicht öffnen, daher sind es nun die der Engine, mit Opset {}</translation>
    </message>
    <message>
        <source>the batch of {} is fixed in the graph; open it first</source>
        <translation>der Batch von {} ist im Graphen festgelegt; öffnen Sie ihn zuerst</translation>
    </message>
    <message>
        <source>the graph does not take {} as {}: {}</source>
        <translation>der Graph nimmt {} nicht als {} an: {}</translation>
    </message>
    <message>
        <source>the model is over 2 GiB, so its weights are in {}</source>
        <translation>das Modell ist größer als 2 GiB, daher liegen seine Gewichte in {}</translation>
    </message>
    <message>
        <source>the opset rises from {} to {}, which has the operators that were written out</source>
        <translation>das Opset steigt von {} auf {}, das die ausgeschriebenen Operatoren enthält</translation>
    </message>
    <message>
        <source>the outputs were not checked: {}</source>
        <translation>die Ausgaben wurden nicht geprüft: {}</translation>
    </message>
    <message>
        <source>the result&apos;s outputs are {} from the original&apos;s, so it is not written</source>
        <translation>die Ausgaben des Ergebnisses weichen um {} vom Original ab, daher wird es nicht geschrieben</translation>
    </message>
    <message>
        <source>the run was cut short, so what else disturbed it is not known</source>
        <translation>der Lauf wurde abgebrochen, daher ist unbekannt, was ihn sonst gestört hat</translation>
    </message>
    <message>
        <source>the shape of {} is not known, so it cannot be an input</source>
        <translation>die Form von {} ist unbekannt, daher kann es keine Eingabe sein</translation>
    </message>
    <message>
        <source>the work was interrupted on the other machine</source>
        <translation>die Arbeit wurde auf dem anderen Rechner unterbrochen</translation>
    </message>
    <message>
        <source>there is no node {} before the outputs; `inspect` lists them</source>
        <translation>vor den Ausgaben gibt es keinen Knoten {}; `inspect` listet sie auf</translation>
    </message>
    <message>
        <source>there is no tensor {} before the outputs; `inspect` lists them</source>
        <translation>vor den Ausgaben gibt es keinen Tensor {}; `inspect` listet sie auf</translation>
    </message>
    <message>
        <source>with {}</source>
        <translation>mit {}</translation>
    </message>
    <message>
        <source>{} also makes {}, which is needed</source>
        <translation>{} erzeugt auch {}, das gebraucht wird</translation>
    </message>
    <message>
        <source>{} and {} more like it</source>
        <translation>{} und {} weitere dieser Art</translation>
    </message>
    <message>
        <source>{} blocks differ</source>
        <translation>{} Blöcke weichen ab</translation>
    </message>
    <message>
        <source>{} cannot be named &apos;{}&apos;, which is empty or another tensor&apos;s name</source>
        <translation>{} kann nicht &apos;{}&apos; heißen; der Name ist leer oder gehört einem anderen Tensor</translation>
    </message>
    <message>
        <source>{} cannot run: {}.</source>
        <translation>{} kann nicht laufen: {}.</translation>
    </message>
    <message>
        <source>{} changes the scale of its codes, so it cannot be removed</source>
        <translation>{} ändert die Skala seiner Codes und lässt sich daher nicht entfernen</translation>
    </message>
    <message>
        <source>{} has no input that could stand in for its output</source>
        <translation>{} hat keine Eingabe, die seine Ausgabe ersetzen könnte</translation>
    </message>
    <message>
        <source>{} has stopped answering</source>
        <translation>{} antwortet nicht mehr</translation>
    </message>
    <message>
        <source>{} has the sizes {}.</source>
        <translation>{} hat die Größen {}.</translation>
    </message>
    <message>
        <source>{} has {} axes, not {}</source>
        <translation>{} hat {} Achsen, nicht {}</translation>
    </message>
    <message>
        <source>{} heads</source>
        <translation>{} Köpfe</translation>
    </message>
    <message>
        <source>{} is an output, so nothing would be left to compute it</source>
        <translation>{} ist eine Ausgabe, daher bliebe nichts, was sie berechnet</translation>
    </message>
    <message>
        <source>{} is gone</source>
        <translation>{} ist entfallen</translation>
    </message>
    <message>
        <source>{} is named {}.</source>
        <translation>{} heißt {}.</translation>
    </message>
    <message>
        <source>{} is new</source>
        <translation>{} ist neu</translation>
    </message>
    <message>
        <source>{} is no input or output; those are {}</source>
        <translation>{} ist keine Eingabe oder Ausgabe; das sind {}</translation>
    </message>
    <message>
        <source>{} is removed.</source>
        <translation>{} ist entfernt.</translation>
    </message>
    <message>
        <source>{} means something else there</source>
        <translation>{} bedeutet dort etwas anderes</translation>
    </message>
    <message>
        <source>{} nodes are now {}: {}</source>
        <translation>aus {} Knoten wurden {}: {}</translation>
    </message>
    <message>
        <source>{} nodes changed as {} did: {}</source>
        <translation>{} Knoten änderten sich wie {}: {}</translation>
    </message>
    <message>
        <source>{} nodes</source>
        <translation>{} Knoten</translation>
    </message>
    <message>
        <source>{} turns {} {} into {} {}, so it cannot be removed</source>
        <translation>{} macht aus {} {} {} {} und lässt sich daher nicht entfernen</translation>
    </message>
    <message>
        <source>{} weights</source>
        <translation>{} Gewichte</translation>
    </message>
    <message>
        <source>{} {} added</source>
        <translation>{} {} hinzugefügt</translation>
    </message>
    <message>
        <source>{} {} became {} nodes each</source>
        <translation>{} {} wurden zu je {} Knoten</translation>
    </message>
    <message>
        <source>{} {} became {}</source>
        <translation>{} {} wurden zu {}</translation>
    </message>
    <message>
        <source>{} {} of {} nodes became one node each</source>
        <translation>{} {} aus {} Knoten wurden zu je einem Knoten</translation>
    </message>
    <message>
        <source>{} {} removed</source>
        <translation>{} {} entfernt</translation>
    </message>
    <message>
        <source>{} {} written out as {} nodes in all, which some runtimes do not fuse. Simplify the model.</source>
        <translation>{} {} ausgeschrieben, als insgesamt {} Knoten, die manche Laufzeitumgebungen nicht verschmelzen. Vereinfachen Sie das Modell.</translation>
    </message>
    <message>
        <source>{}, at {}</source>
        <translation>{}, bei {}</translation>
    </message>
    <message>
        <source>{}: fewer {}</source>
        <translation>{}: weniger {}</translation>
    </message>
    <message>
        <source>{}: more {}</source>
        <translation>{}: mehr {}</translation>
    </message>
    <message>
        <source>{}: {} in place of {}</source>
        <translation>{}: {} statt {}</translation>
    </message>
    <message>
        <source>{}: {}. Each hand-over costs time, and may allocate.</source>
        <translation>{}: {}. Jede Übergabe kostet Zeit und kann Speicher anfordern.</translation>
    </message>
    <message>
        <source>{}: {}. Other runtimes may refuse the file.</source>
        <translation>{}: {}. Andere Laufzeitumgebungen lehnen die Datei womöglich ab.</translation>
    </message>
    <message>
        <source>The batch cannot change freely: {}. Export the model so that its samples stay apart.</source>
        <translation>Der Batch lässt sich nicht frei ändern: {}. Exportieren Sie das Modell so, dass seine Beispiele getrennt bleiben.</translation>
    </message>
    <message>
        <source>the type or the shape of {} is not known, which ONNX&apos;s checker refuses</source>
        <translation>Typ oder Form von {} ist unbekannt, was die Prüfung von ONNX ablehnt</translation>
    </message>
    <message>
        <source>a project has at most {} models</source>
        <translation>ein Projekt hat höchstens {} Modelle</translation>
    </message>
    <message>
        <source>it is not replaced, since it cannot be read: {}</source>
        <translation>sie wird nicht ersetzt, da sie nicht lesbar ist: {}</translation>
    </message>
    <message>
        <source>its file has changed since, so it cannot run</source>
        <translation>seine Datei hat sich seitdem geändert, daher kann es nicht laufen</translation>
    </message>
    <message>
        <source>only a video in a file can seek</source>
        <translation>nur in einer Videodatei kann man springen</translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .html is replaced</source>
        <translation>die Datei existiert, und nur eine mit der Endung .html wird ersetzt</translation>
    </message>
    <message>
        <source>the project has version {}, and this Arenascope reads {}; install a newer one</source>
        <translation>das Projekt hat Version {}, dieses Arenascope liest {}; installieren Sie ein neueres</translation>
    </message>
    <message>
        <source>the project is damaged: {}</source>
        <translation>das Projekt ist beschädigt: {}</translation>
    </message>
    <message>
        <source>this video cannot seek</source>
        <translation>in diesem Video kann man nicht springen</translation>
    </message>
    <message>
        <source>{} runs batch {} in {} ms.</source>
        <translation>{} rechnet Batch {} in {} ms.</translation>
    </message>
    <message>
        <source>{} has changed since its results were measured.</source>
        <translation>{} hat sich seit der Messung seiner Ergebnisse geändert.</translation>
    </message>
    <message>
        <source>--images is for a recipe that gives boxes, a mask or an image</source>
        <translation>--images gilt nur für ein Rezept, das Boxen, eine Maske oder ein Bild liefert</translation>
    </message>
    <message>
        <source>--images must be outside the source, or a later run would read them</source>
        <translation>--images muss außerhalb der Quelle liegen, sonst würde ein späterer Lauf die Bilder lesen</translation>
    </message>
    <message>
        <source>--list takes no NAME and no --file</source>
        <translation>--list verträgt weder NAME noch --file</translation>
    </message>
    <message>
        <source>--memory-budget needs a trial, which measures the memory</source>
        <translation>--memory-budget braucht einen Versuch, der den Speicher misst</translation>
    </message>
    <message>
        <source>--recipe takes a --source</source>
        <translation>--recipe erfordert --source</translation>
    </message>
    <message>
        <source>--resume takes an --output, and cannot go with --overwrite</source>
        <translation>--resume erfordert --output und verträgt sich nicht mit --overwrite</translation>
    </message>
    <message>
        <source>--shard is for a folder</source>
        <translation>--shard gilt nur für einen Ordner</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>a camera or a stream cannot be resumed</source>
        <translation>eine Kamera oder ein Stream lässt sich nicht fortsetzen</translation>
    </message>
    <message>
        <source>another process is writing the file</source>
        <translation>ein anderer Prozess schreibt gerade in die Datei</translation>
    </message>
    <message>
        <source>cannot copy arenascope-cli to {}: {}</source>
        <translation>arenascope-cli lässt sich nicht nach {} kopieren: {}</translation>
    </message>
    <message>
        <source>cannot read the file</source>
        <translation>die Datei lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>copying {} into ~/{} on {}</source>
        <translation>{} werden nach ~/{} auf {} kopiert</translation>
    </message>
    <message>
        <source>frame {} is not the one that the output has a row for, so this is another video; choose another output, or start again with --overwrite</source>
        <translation>Einzelbild {} ist nicht das, für das die Ausgabe eine Zeile hat, also ist dies ein anderes Video; wählen Sie eine andere Ausgabe oder beginnen Sie mit --overwrite neu</translation>
    </message>
    <message>
        <source>give a NAME, or --list to see some</source>
        <translation>geben Sie einen NAME an, oder --list, um einige zu sehen</translation>
    </message>
    <message>
        <source>give either MODEL or --buffers FILE.csv</source>
        <translation>geben Sie entweder MODEL oder --buffers FILE.csv an</translation>
    </message>
    <message>
        <source>name two back ends, as in --backend cpu,onnxruntime, or a second model</source>
        <translation>nennen Sie zwei Backends, etwa --backend cpu,onnxruntime, oder ein zweites Modell</translation>
    </message>
    <message>
        <source>none of the file&apos;s rows is from {}; give the source and the shard as they were first typed</source>
        <translation>keine Zeile der Datei stammt aus {}; geben Sie Quelle und Teil so an wie beim ersten Mal</translation>
    </message>
    <message>
        <source>only the command line can serve another machine</source>
        <translation>nur die Kommandozeile kann einen anderen Rechner bedienen</translation>
    </message>
    <message>
        <source>the disk is almost full</source>
        <translation>der Datenträger ist fast voll</translation>
    </message>
    <message>
        <source>the file does not hold rows that predict wrote, so it cannot be resumed</source>
        <translation>die Datei enthält keine von predict geschriebenen Zeilen und lässt sich daher nicht fortsetzen</translation>
    </message>
    <message>
        <source>the file exists; choose another name, or add --resume or --overwrite</source>
        <translation>die Datei existiert bereits; wählen Sie einen anderen Namen oder ergänzen Sie --resume oder --overwrite</translation>
    </message>
    <message>
        <source>the file has the columns of another model or recipe; choose another output, or start again with --overwrite</source>
        <translation>die Datei hat die Spalten eines anderen Modells oder Rezepts; wählen Sie eine andere Ausgabe oder beginnen Sie mit --overwrite neu</translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another model; give the models that made them, choose another output, or start again with --overwrite</source>
        <translation>die Zeilen der Datei stammen von einem anderen Modell; geben Sie die Modelle an, die sie erzeugt haben, wählen Sie eine andere Ausgabe oder beginnen Sie mit --overwrite neu</translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another recipe; give the recipe, labels, sizes and flags that made them, choose another output, or start again with --overwrite</source>
        <translation>die Zeilen der Datei stammen von einem anderen Rezept; geben Sie Rezept, Klassennamen, Größen und Optionen an, die sie erzeugt haben, wählen Sie eine andere Ausgabe oder beginnen Sie mit --overwrite neu</translation>
    </message>
    <message>
        <source>the file&apos;s rows have schema {}, so it takes a newer Arenascope to resume them</source>
        <translation>die Zeilen der Datei haben das Schema {}; zum Fortsetzen ist ein neueres Arenascope nötig</translation>
    </message>
    <message>
        <source>the repository has several models; choose one with --file:</source>
        <translation>das Repository enthält mehrere Modelle; wählen Sie eines mit --file:</translation>
    </message>
    <message>
        <source>the video ended early, so its rows replace none</source>
        <translation>das Video endete vorzeitig, daher ersetzen seine Zeilen keine vorhandenen</translation>
    </message>
    <message>
        <source>{} and {} name the same file</source>
        <translation>{} und {} nennen dieselbe Datei</translation>
    </message>
    <message>
        <source>{} has no arenascope-cli that starts ({}); install Arenascope {} there, as with `pipx install` of its wheel, so that it is on the PATH or in ~/.local/bin</source>
        <translation>{} hat kein arenascope-cli, das startet ({}); installieren Sie dort Arenascope {}, etwa das Wheel mit `pipx install`, sodass es im PATH oder in ~/.local/bin liegt</translation>
    </message>
    <message>
        <source>{} is unchanged; --resume goes on from the new rows in {}</source>
        <translation>{} ist unverändert; --resume setzt bei den neuen Zeilen in {} fort</translation>
    </message>
    <message>
        <source>{} is {}, and this program is for {}; build Arenascope there</source>
        <translation>{} ist {}, dieses Programm ist aber für {}; bauen Sie Arenascope dort</translation>
    </message>
    <message>
        <source>{} of the rows in {} do not say which model and recipe made them, and are kept</source>
        <translation>{} der Zeilen in {} nennen nicht, von welchem Modell und Rezept sie stammen, und bleiben erhalten</translation>
    </message>
    <message>
        <source>That counts every changed answer as a loss, so give it labels, or let it lose more.</source>
        <translation>Dabei zählt jede geänderte Antwort als Verlust. Geben Sie daher Labels an, oder erlauben Sie mehr Verlust.</translation>
    </message>
    <message>
        <source>its count of weights was {}, and is now {}</source>
        <translation>die Zahl seiner Gewichte war {} und ist jetzt {}</translation>
    </message>
    <message>
        <source>the metadata {} has changed</source>
        <translation>Metadaten {}: geändert</translation>
    </message>
    <message>
        <source>the metadata {} is gone</source>
        <translation>Metadaten {}: entfernt</translation>
    </message>
    <message>
        <source>the metadata {} is new</source>
        <translation>Metadaten {}: neu</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 models (%2)</source>
        <translation>%1-Modelle (%2)</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Unsaved results</source>
        <translation>Ungespeicherte Ergebnisse</translation>
    </message>
    <message>
        <source>Models, projects, results and recipes (%1)</source>
        <translation>Modelle, Projekte, Ergebnisse und Rezepte (%1)</translation>
    </message>
</context>
<context>
    <name>FolderScorer</name>
    <message>
        <source>%1 of pixels wrong</source>
        <translation>%1 der Pixel falsch</translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation>richtig: %1</translation>
    </message>
    <message>
        <source>%1 missed, %2 false</source>
        <translation>%1 verfehlt, %2 falsch</translation>
    </message>
    <message>
        <source>Not scored: %1</source>
        <translation>Nicht bewertet: %1</translation>
    </message>
    <message>
        <source>Top-1 %1</source>
        <translation>Top-1 %1</translation>
    </message>
    <message>
        <source>mAP %1</source>
        <translation>mAP %1</translation>
    </message>
    <message>
        <source>Mean IoU %1</source>
        <translation>Mittlere IoU %1</translation>
    </message>
    <message>
        <source>top-5 %1</source>
        <translation>Top-5 %1</translation>
    </message>
    <message>
        <source>AP50 %1</source>
        <translation>AP50 %1</translation>
    </message>
    <message>
        <source>%1 scored</source>
        <translation>%1 bewertet</translation>
    </message>
</context>
<context>
    <name>GraphActions</name>
    <message>
        <source>Swap the two</source>
        <translation>Beide vertauschen</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Allow int8</source>
        <translation>int8 erlauben</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>In Float lassen</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>%1 einklappen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Fix or open sizes…</source>
        <translation>Größen festlegen oder öffnen…</translation>
    </message>
    <message>
        <source>End the model here</source>
        <translation>Modell hier beenden</translation>
    </message>
    <message>
        <source>End this branch here</source>
        <translation>Diesen Zweig hier beenden</translation>
    </message>
    <message>
        <source>Start the model here</source>
        <translation>Modell hier beginnen</translation>
    </message>
    <message>
        <source>Remove this node</source>
        <translation>Diesen Knoten entfernen</translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation>Batch öffnen</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Set metadata…</source>
        <translation>Metadaten setzen…</translation>
    </message>
    <message>
        <source>Store the recipe in the model</source>
        <translation>Rezept im Modell speichern</translation>
    </message>
</context>
<context>
    <name>GraphFacts</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Work at batch 1</source>
        <translation>Aufwand bei Batch 1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies to the card</source>
        <translation>Kopien zur GPU</translation>
    </message>
    <message>
        <source>Copies to the host</source>
        <translation>Kopien zum Host</translation>
    </message>
    <message>
        <source>Untrained: its times are real, its answers are not.</source>
        <translation>Untrainiert: Die Zeiten sind echt, die Antworten nicht.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Opset of %1</source>
        <translation>Opset von %1</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeugt mit</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Time at batch %1</source>
        <translation>Zeit bei Batch %1</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Output, channels last</source>
        <translation>Ausgabe, channels-last</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Packed weights</source>
        <translation>Gepackte Gewichte</translation>
    </message>
    <message>
        <source>Does the work of</source>
        <translation>Übernimmt die Arbeit von</translation>
    </message>
    <message>
        <source>An input, held outside the arena.</source>
        <translation>Eine Eingabe; sie liegt außerhalb der Arena.</translation>
    </message>
    <message>
        <source>An output, held outside the arena.</source>
        <translation>Eine Ausgabe; sie liegt außerhalb der Arena.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation>Ausgabe bei Batch 1</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Only in the other model</source>
        <translation>Nur im anderen Modell</translation>
    </message>
    <message>
        <source>Not in the other model</source>
        <translation>Nicht im anderen Modell</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Step %1, on %2</source>
        <translation>Schritt %1, auf %2</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 at batch 1</source>
        <translation>%1 bei Batch 1</translation>
    </message>
    <message>
        <source>device arena %1</source>
        <translation>GPU-Arena %1</translation>
    </message>
    <message>
        <source>arena %1</source>
        <translation>Arena %1</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>Quartile</translation>
    </message>
    <message>
        <source>A run at batch %1: %2</source>
        <translation>Ein Lauf bei Batch %1: %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Scales along axis %1</source>
        <translation>Skalen entlang Achse %1</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>They could not be timed: %1</source>
        <translation>Sie ließen sich nicht messen: %1</translation>
    </message>
    <message>
        <source>One in each of %L1 blocks. The counts are the first one&apos;s.</source>
        <translation>Einmal in jedem von %L1 Blöcken. Die Anzahlen gelten für den ersten.</translation>
    </message>
    <message>
        <source>More time in each block</source>
        <translation>Mehrzeit in jedem Block</translation>
    </message>
    <message>
        <source>Time in each block</source>
        <translation>Zeit in jedem Block</translation>
    </message>
    <message>
        <source>%1 hidden, for shapes, constants and codes</source>
        <translation>%1 verborgen, für Formen, Konstanten und Codes</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>On the picture: pause, or go on</source>
        <translation>Im Bild: anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>On the picture: one frame back, or on</source>
        <translation>Im Bild: ein Bild zurück oder weiter</translation>
    </message>
    <message>
        <source>On the picture: zoom in, zoom out, or show it all</source>
        <translation>Im Bild: vergrößern, verkleinern oder alles zeigen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Processor: %1, %2 cores
System: %3, kernel %4
Display: %5, %6×%7 at %8%
</source>
        <translation>Prozessor: %1, %2 Kerne
System: %3, Kernel %4
Anzeige: %5, %6×%7 bei %8 %
</translation>
    </message>
    <message>
        <source>This system</source>
        <translation>Dieses System</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows a neural network&apos;s graph, memory and speed, and runs it on a camera or on images.</source>
        <translation>Zeigt Graph, Speicher und Geschwindigkeit eines neuronalen Netzes und führt es mit einer Kamera oder Bildern aus.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version, the back ends and the libraries.</source>
        <translation>Version, Backends und Bibliotheken ausgeben.</translation>
    </message>
    <message>
        <source>What happens before and after the model on the Live page.</source>
        <translation>Was auf der Seite „Live“ vor und nach dem Modell geschieht.</translation>
    </message>
    <message>
        <source>Save the window once the page has its content, and exit.</source>
        <translation>Das Fenster speichern, sobald die Seite gefüllt ist, und beenden.</translation>
    </message>
    <message>
        <source>Write every node of the graph, and exit.</source>
        <translation>Alle Knoten des Graphen exportieren und beenden.</translation>
    </message>
    <message>
        <source>Show how this model differs from MODEL.</source>
        <translation>Zeigen, worin sich dieses Modell von MODEL unterscheidet.</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system, light oder dark.</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape; repeatable.</source>
        <translation>Die Form einer Eingabe festlegen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Set a named dimension in every input; repeatable.</source>
        <translation>Eine benannte Dimension in allen Eingaben festlegen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Which of an MXNet model&apos;s checkpoints; the default is the newest.</source>
        <translation>Der Checkpoint eines MXNet-Modells; Standard ist der neueste.</translation>
    </message>
    <message>
        <source>An MXNet model&apos;s weights, in place of a checkpoint beside it.</source>
        <translation>Die Gewichte eines MXNet-Modells, statt eines Checkpoints daneben.</translation>
    </message>
    <message>
        <source>Such as precision=fp16 or device=1; repeatable.</source>
        <translation>Etwa precision=fp16 oder device=1; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Not usable: %1: %2
</source>
        <translation>Nicht nutzbar: %1: %2
</translation>
    </message>
    <message>
        <source>Note: %1: %2
</source>
        <translation>Hinweis: %1: %2
</translation>
    </message>
    <message>
        <source>Arenascope %1
Build: %2
Back ends: %3
Instruction set: %4
Libraries: %5
</source>
        <translation>Arenascope %1
Build: %2
Backends: %3
Befehlssatz: %4
Bibliotheken: %5
</translation>
    </message>
    <message>
        <source>there is no display; use --screenshot FILE.png, or arenascope-cli</source>
        <translation>es gibt kein Display; verwenden Sie --screenshot FILE.png oder arenascope-cli</translation>
    </message>
    <message>
        <source>--help lists the flags.</source>
        <translation>--help listet die Optionen auf.</translation>
    </message>
    <message>
        <source>system, or one of %1.</source>
        <translation>system oder eine von %1.</translation>
    </message>
    <message>
        <source>The default is one for each physical performance core.</source>
        <translation>Standard ist einer für jeden physischen Leistungskern.</translation>
    </message>
    <message>
        <source>One of %1; the default is %2.</source>
        <translation>Eines von %1; Standard ist %2.</translation>
    </message>
    <message>
        <source>graph, memory, benchmark, optimise or live.</source>
        <translation>graph, memory, benchmark, optimise oder live.</translation>
    </message>
    <message>
        <source>camera:first, camera:N, a folder, an image, a video or a stream to run on; with the page optimise, its photos.</source>
        <translation>camera:first, camera:N, ein Ordner, ein Bild, ein Video oder ein Stream als Quelle; bei der Seite optimise deren Fotos.</translation>
    </message>
    <message>
        <source>Which of a TFLite file&apos;s signatures; the default is the first.</source>
        <translation>Welche Signatur einer TFLite-Datei; Standard ist die erste.</translation>
    </message>
    <message>
        <source>The machine to benchmark on, through ssh.</source>
        <translation>Der Rechner, auf dem gemessen wird, über ssh.</translation>
    </message>
    <message>
        <source>%1, sample:NAME, or a project.</source>
        <translation>%1, sample:NAME oder ein Projekt.</translation>
    </message>
</context>
<context>
    <name>ListedModel</name>
    <message>
        <source>Finds faces, with five landmarks each</source>
        <translation>Findet Gesichter, mit je fünf Landmarken</translation>
    </message>
    <message>
        <source>Finds COCO&apos;s 80 kinds of object</source>
        <translation>Findet die 80 Objektarten von COCO</translation>
    </message>
    <message>
        <source>Puts 468 points on a face that fills the picture</source>
        <translation>Setzt 468 Punkte auf ein bildfüllendes Gesicht</translation>
    </message>
    <message>
        <source>Tells ImageNet&apos;s 1,000 classes apart</source>
        <translation>Unterscheidet die 1.000 Klassen von ImageNet</translation>
    </message>
    <message>
        <source>Finds one person&apos;s pose</source>
        <translation>Findet die Haltung einer Person</translation>
    </message>
    <message>
        <source>Cuts people and 19 other things out of the background</source>
        <translation>Stellt Personen und 19 andere Dinge frei</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
</context>
<context>
    <name>LiveTimings</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation>Noch keine Frames</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 s</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Dekodieren</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>2. Modell</translation>
    </message>
</context>
<context>
    <name>MemoryHistory</name>
    <message>
        <source>batch %1</source>
        <translation>Batch %1</translation>
    </message>
    <message>
        <source>process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 s</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>untrained</source>
        <translation>untrainiert</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>similarity %1</source>
        <translation>Ähnlichkeit %1</translation>
    </message>
    <message>
        <source>presence %1</source>
        <translation>Präsenz %1</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>embedding of %1</source>
        <translation>Embedding der Länge %1</translation>
    </message>
    <message>
        <source>output %1×%2</source>
        <translation>Ausgabe %1×%2</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Präsenz</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Embedding&apos;s length</source>
        <translation>Embedding-Länge</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN oder unendlich</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>gestreckt</translation>
    </message>
    <message>
        <source>cropped</source>
        <translation>zugeschnitten</translation>
    </message>
    <message>
        <source>letterboxed</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>padded</source>
        <translation>aufgefüllt</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Least depth, in black</source>
        <translation>Kleinste Tiefe, in Schwarz</translation>
    </message>
    <message>
        <source>Most depth, in white</source>
        <translation>Größte Tiefe, in Weiß</translation>
    </message>
    <message>
        <source>stretched and cropped</source>
        <translation>gestreckt und beschnitten</translation>
    </message>
    <message>
        <source>short side %1</source>
        <translation>kurze Seite %1</translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation>richtig: %1</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>verfehlt: %1</translation>
    </message>
    <message>
        <source>crowd: %1</source>
        <translation>Menge: %1</translation>
    </message>
    <message>
        <source>striped: not as in the mask</source>
        <translation>gestreift: anders als in der Maske</translation>
    </message>
    <message>
        <source>striped: not as on the other side</source>
        <translation>gestreift: anders als auf der anderen Seite</translation>
    </message>
    <message>
        <source>agreement %1</source>
        <translation>Übereinstimmung %1</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Frames/s</translation>
    </message>
</context>
<context>
    <name>Roofline</name>
    <message>
        <source>%1 GFLOP/s</source>
        <translation>%1 GFLOP/s</translation>
    </message>
    <message>
        <source>FLOP per byte moved</source>
        <translation>FLOP pro bewegtem Byte</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>Spitze in %1</translation>
    </message>
    <message>
        <source>%1 GFLOP/s in %2</source>
        <translation>%1 GFLOP/s in %2</translation>
    </message>
    <message>
        <source>A run does %1 GFLOP/s; the peak is %2, and %3 GB/s. Steps that are bound by memory take %4 of its time. One can pass the roof by Winograd&apos;s method, or when its data is in a cache.</source>
        <translation>Ein Lauf erreicht %1 GFLOP/s; die Spitze liegt bei %2 und %3 GB/s. Speicherlimitierte Schritte brauchen %4 der Zeit. Ein Schritt kann über dem Dach liegen, wenn er das Winograd-Verfahren nutzt oder seine Daten im Cache sind.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Handwritten digits</source>
        <translation>Handgeschriebene Ziffern</translation>
    </message>
    <message>
        <source>ResNet-18 (untrained)</source>
        <translation>ResNet-18 (untrainiert)</translation>
    </message>
    <message>
        <source>ResNet-50 (untrained)</source>
        <translation>ResNet-50 (untrainiert)</translation>
    </message>
    <message>
        <source>Character LSTM (untrained)</source>
        <translation>Zeichen-LSTM (untrainiert)</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Gesichter</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Cut out a person</source>
        <translation>Person freistellen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
</context>
<context>
    <name>SourceResults</name>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln Frame</numerusform>
            <numerusform>%Ln Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 frames</source>
        <translation>%1 von %2 Frames</translation>
    </message>
    <message>
        <source>%1 of %2 images</source>
        <translation>%1 von %2 Bildern</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Frames/s</translation>
    </message>
    <message>
        <source>%1 images/s</source>
        <translation>%1 Bilder/s</translation>
    </message>
    <message>
        <source>frame age %1</source>
        <translation>Frame-Alter %1</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1 verworfen</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 unlesbar</translation>
    </message>
    <message>
        <source>second model&apos;s batch: %1</source>
        <translation>Batch des 2. Modells: %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>Batch %1</translation>
    </message>
    <message>
        <source>%1 items/s</source>
        <translation>%1 Items/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Tokens/s</translation>
    </message>
</context>
<context>
    <name>TensorPreview</name>
    <message>
        <source>Channel %1: %2 to %3</source>
        <translation>Kanal %1: %2 bis %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 TiB</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>%1 (old version %2)</source>
        <translation>%1 (alte Version %2)</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (edit %2)</source>
        <translation>%1 (Bearbeitung %2)</translation>
    </message>
</context>
<context>
    <name>arenascope::ActivationsPanel</name>
    <message>
        <source>Seeded inputs</source>
        <translation>Zufallseingaben</translation>
    </message>
    <message>
        <source>Run on an image or .npy…</source>
        <translation>Mit Bild oder .npy…</translation>
    </message>
    <message>
        <source>Choose an input</source>
        <translation>Eingabe wählen</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>Erstes NaN oder Inf</translation>
    </message>
    <message>
        <source>There are no activations until the model compiles.</source>
        <translation>Aktivierungen gibt es erst, wenn das Modell kompiliert ist.</translation>
    </message>
    <message>
        <source>Tensors inside a body cannot be looked at.</source>
        <translation>Tensoren in einem Rumpf lassen sich nicht ansehen.</translation>
    </message>
    <message>
        <source>Select a node to see what it gives.</source>
        <translation>Wählen Sie einen Knoten, um seine Ausgabe zu sehen.</translation>
    </message>
    <message>
        <source>Running up to %1</source>
        <translation>Ausführung bis %1</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>Dieser Tensor ist leer.</translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation>Ausführung mit %1</translation>
    </message>
    <message>
        <source>Looking for a NaN or an infinity</source>
        <translation>Suche nach NaN oder Inf</translation>
    </message>
    <message>
        <source>No tensor has a NaN or an infinity.</source>
        <translation>Kein Tensor enthält NaN oder Inf.</translation>
    </message>
    <message>
        <source>The first NaN or infinity is in %1.</source>
        <translation>Das erste NaN oder Inf steht in %1.</translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation>Vergleich mit %1</translation>
    </message>
    <message>
        <source>%1 and %2 agree: their outputs are %3 apart.</source>
        <translation>%1 und %2 stimmen überein: Ihre Ausgaben liegen %3 auseinander.</translation>
    </message>
    <message>
        <source>%1 and %2 differ by %3, but at no node.</source>
        <translation>%1 und %2 weichen um %3 voneinander ab, aber an keinem einzelnen Knoten.</translation>
    </message>
    <message>
        <source>%1 and %2 agree layer by layer. Rounding to integers puts their outputs %3 apart.</source>
        <translation>%1 und %2 stimmen Schicht für Schicht überein. Durch das Runden auf ganze Zahlen liegen ihre Ausgaben %3 auseinander.</translation>
    </message>
    <message>
        <source>First difference from</source>
        <translation>Erste Abweichung von</translation>
    </message>
    <message>
        <source>%1 and %2 first differ at %3, by %4.</source>
        <translation>%1 und %2 weichen ab %3 voneinander ab, um %4.</translation>
    </message>
    <message>
        <source>Save the smallest part…</source>
        <translation>Kleinsten Teil speichern…</translation>
    </message>
    <message>
        <source>Save the smallest part that shows it</source>
        <translation>Den kleinsten Teil speichern, der es zeigt</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>Reducing the model</source>
        <translation>Modell wird verkleinert</translation>
    </message>
    <message>
        <source>Saved %1, with its inputs beside it. Nodes: %2.</source>
        <translation>%1 gespeichert, mit den Eingaben daneben. Knoten: %2.</translation>
    </message>
    <message>
        <source>The difference is within rounding, so nothing was saved.</source>
        <translation>Der Unterschied liegt im Rahmen der Rundung, daher wurde nichts gespeichert.</translation>
    </message>
</context>
<context>
    <name>arenascope::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>arenascope::AdviceList</name>
    <message>
        <source>Looking for advice</source>
        <translation>Hinweise werden gesucht</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Each click selects the next node</source>
        <translation>Jeder Klick wählt den nächsten Knoten</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation>Batch öffnen</translation>
    </message>
    <message>
        <source>Optimise…</source>
        <translation>Optimieren…</translation>
    </message>
</context>
<context>
    <name>arenascope::AgainstField</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>Backends</translation>
    </message>
    <message>
        <source>Other models</source>
        <translation>Andere Modelle</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
</context>
<context>
    <name>arenascope::ArenaMap</name>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1 bei Offset %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>Schritte %1 bis %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>arenascope::BackendMenu</name>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>Nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Multiplies in %1, which is faster and less exact.</source>
        <translation>Multipliziert in %1: schneller, aber weniger genau.</translation>
    </message>
</context>
<context>
    <name>arenascope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>arenascope::BenchmarkPage</name>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Changing batch</source>
        <translation>Batchwechsel</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
</context>
<context>
    <name>arenascope::BudgetField</name>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>p%L1 (ms)</source>
        <translation>p%L1 (ms)</translation>
    </message>
    <message>
        <source>Latency budget (ms)</source>
        <translation>Latenzbudget (ms)</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
</context>
<context>
    <name>arenascope::CapacityView</name>
    <message>
        <source>Streams</source>
        <translation>Ströme</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>dots were played; lines are estimates</source>
        <translation>Punkte sind gemessen, Linien geschätzt</translation>
    </message>
    <message>
        <source>Use a video…</source>
        <translation>Video…</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>Video wählen</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Ordner mit Fotos wählen</translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation>Zufallseingaben verwenden</translation>
    </message>
    <message>
        <source>Counts decoding and the recipe too</source>
        <translation>Zählt auch das Dekodieren und das Rezept</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation>Zufällige Anfragen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>Bilder/s</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>Auslastung der Worker</translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation>Verspätete Bilder</translation>
    </message>
    <message>
        <source>Finding the capacity</source>
        <translation>Ermittle die Kapazität</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>Exportiere die Ergebnisse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play the load</source>
        <translation>Last abspielen</translation>
    </message>
    <message>
        <source>p%L1 from a frame&apos;s arrival to its result (ms)</source>
        <translation>p%L1 vom Eintreffen eines Bildes bis zum Ergebnis (ms)</translation>
    </message>
    <message>
        <source>Each way to share the cores is timed, and the best is played.</source>
        <translation>Jede Aufteilung der Kerne wird gemessen, und die beste wird abgespielt.</translation>
    </message>
    <message>
        <source>Play a load to see whether it stays within the budget, and how much more would.</source>
        <translation>Spielen Sie eine Last ab, um zu sehen, ob sie im Budget bleibt und wie viel mehr passen würde.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes, at %1</source>
        <translation>Wohin die Zeit eines Bildes geht: %1</translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes</source>
        <translation>Wohin die Zeit eines Bildes geht</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Dekodieren</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>arenascope::Comparer</name>
    <message>
        <source>Comparing with %1</source>
        <translation>Vergleich mit %1</translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation>Beide Modelle werden gemessen</translation>
    </message>
</context>
<context>
    <name>arenascope::DataButton</name>
    <message>
        <source>A folder of photos or of .npz files…</source>
        <translation>Ein Ordner mit Fotos oder .npz-Dateien…</translation>
    </message>
    <message>
        <source>An Ultralytics or COCO label file…</source>
        <translation>Eine Label-Datei von Ultralytics oder COCO…</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>Labels wählen</translation>
    </message>
    <message>
        <source>Labels (*.yaml *.yml *.json)</source>
        <translation>Labels (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>The label file&apos;s photos are elsewhere…</source>
        <translation>Die Fotos der Label-Datei liegen woanders…</translation>
    </message>
    <message>
        <source>The masks are elsewhere…</source>
        <translation>Die Masken liegen woanders…</translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation>Fotos wählen</translation>
    </message>
    <message>
        <source>Photos: %1</source>
        <translation>Fotos: %1</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Ordner mit Fotos wählen</translation>
    </message>
</context>
<context>
    <name>arenascope::Editor</name>
    <message>
        <source>Checking the recipe</source>
        <translation>Rezept wird geprüft</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>Der neue Name:</translation>
    </message>
    <message>
        <source>Fix or open sizes</source>
        <translation>Größen festlegen oder öffnen</translation>
    </message>
    <message>
        <source>A number fixes a size, and a name opens it:</source>
        <translation>Eine Zahl legt eine Größe fest, ein Name öffnet sie:</translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation>Metadaten setzen</translation>
    </message>
    <message>
        <source>Write KEY=VALUE. With no value, the entry is removed:</source>
        <translation>Schreiben Sie SCHLÜSSEL=WERT. Ohne Wert wird der Eintrag entfernt:</translation>
    </message>
    <message>
        <source>Simplifying has changed %1. Undo that, and remove the node first.</source>
        <translation>Das Vereinfachen hat %1 verändert. Machen Sie es rückgängig, und entfernen Sie zuerst den Knoten.</translation>
    </message>
</context>
<context>
    <name>arenascope::EditsPanel</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Bearbeitungen</translation>
    </message>
    <message>
        <source>Edits, not saved</source>
        <translation>Bearbeitungen, nicht gespeichert</translation>
    </message>
    <message>
        <source>Save as ONNX</source>
        <translation>Als ONNX speichern</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Its outputs agree with the original&apos;s.</source>
        <translation>Seine Ausgaben stimmen mit denen des Originals überein.</translation>
    </message>
</context>
<context>
    <name>arenascope::FactList</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>arenascope::FetchDialog</name>
    <message>
        <source>Get a model</source>
        <translation>Modell holen</translation>
    </message>
    <message>
        <source>Ready to run on the camera</source>
        <translation>Bereit für die Kamera</translation>
    </message>
    <message>
        <source>From Hugging Face</source>
        <translation>Von Hugging Face</translation>
    </message>
    <message>
        <source>Cancelled. What has arrived is kept.</source>
        <translation>Abgebrochen. Bereits Empfangenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>%1 holen</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>owner/repository</source>
        <translation>Eigentümer/Repository</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>Suche nach %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>This repository has several models. Choose one, and press Get.</source>
        <translation>Dieses Repository enthält mehrere Modelle. Wählen Sie eines und klicken Sie auf „Holen“.</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asks</source>
        <translation>Warte %1 s, wie es der Server verlangt</translation>
    </message>
    <message>
        <source>It needs an ONNX or TFLite file, or the safetensors of a ResNet-18 or ResNet-50. Its page gives its licence.</source>
        <translation>Es braucht eine ONNX- oder TFLite-Datei oder die safetensors eines ResNet-18 oder ResNet-50. Seine Seite nennt die Lizenz.</translation>
    </message>
    <message>
        <source>Try the built-in sample</source>
        <translation>Eingebautes Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>The model could not be downloaded: %1</source>
        <translation>Das Modell konnte nicht heruntergeladen werden: %1</translation>
    </message>
</context>
<context>
    <name>arenascope::Focus</name>
    <message>
        <source>slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 alive</source>
        <translation>%1 von %2 belegt</translation>
    </message>
    <message>
        <source>There is no arena until the model compiles.</source>
        <translation>Eine Arena gibt es erst, wenn das Modell kompiliert ist.</translation>
    </message>
    <message>
        <source>Planning memory…</source>
        <translation>Speicher wird geplant…</translation>
    </message>
</context>
<context>
    <name>arenascope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by name or result</source>
        <translation>Nach Name oder Ergebnis filtern</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsche</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>Nach Score</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By boxes</source>
        <translation>Nach Boxen</translation>
    </message>
    <message>
        <source>By similarity</source>
        <translation>Nach Ähnlichkeit</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Each class…</source>
        <translation>Je Klasse…</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Schlechteste zuerst</translation>
    </message>
</context>
<context>
    <name>arenascope::GalleryModel</name>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>arenascope::GatePanel</name>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Limit (%)</source>
        <translation>Grenze (%)</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphPage</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1 has the same graph and weights.</source>
        <translation>%1 hat denselben Graphen und dieselben Gewichte.</translation>
    </message>
    <message>
        <source>%4 has %1 added, %2 removed and %3 changed.</source>
        <translation>In %4: %1 hinzugefügt, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Graphen exportieren</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation>Graph wird exportiert</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Keine Hinweise</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphTools</name>
    <message>
        <source>Find node, tensor or operator</source>
        <translation>Knoten, Tensor, Operator suchen</translation>
    </message>
    <message>
        <source>Trace: off</source>
        <translation>Pfad: aus</translation>
    </message>
    <message>
        <source>Trace: feeders</source>
        <translation>Pfad: Vorgänger</translation>
    </message>
    <message>
        <source>Trace: followers</source>
        <translation>Pfad: Nachfolger</translation>
    </message>
    <message>
        <source>Highlight all that feeds the selection, or all that follows it</source>
        <translation>Alle Vorgänger oder alle Nachfolger der Auswahl hervorheben</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>arenascope::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
</context>
<context>
    <name>arenascope::InputSizesDialog</name>
    <message>
        <source>Input sizes</source>
        <translation>Eingabegrößen</translation>
    </message>
    <message>
        <source>An empty field keeps what the model declares.</source>
        <translation>Bei einem leeren Feld gilt, was das Modell deklariert.</translation>
    </message>
    <message>
        <source>Open dimensions</source>
        <translation>Offene Dimensionen</translation>
    </message>
    <message>
        <source>a size, such as 224</source>
        <translation>eine Größe, etwa 224</translation>
    </message>
    <message>
        <source>Whole shapes, such as 1x3x224x224</source>
        <translation>Ganze Formen, etwa 1x3x224x224</translation>
    </message>
    <message>
        <source>Sizes that a run computes from values</source>
        <translation>Größen, die ein Lauf aus Werten berechnet</translation>
    </message>
    <message>
        <source>Size cap</source>
        <translation>Größenobergrenze</translation>
    </message>
</context>
<context>
    <name>arenascope::LayerList</name>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>What each layer costs in int8</source>
        <translation>Was jede Schicht in int8 kostet</translation>
    </message>
    <message>
        <source>Tick it to keep it in float in the next run.</source>
        <translation>Anhaken, um sie im nächsten Lauf in Float zu lassen.</translation>
    </message>
    <message>
        <source>What each layer costs in int8 will be here.</source>
        <translation>Hier steht dann, was jede Schicht in int8 kostet.</translation>
    </message>
    <message>
        <source>%1% error</source>
        <translation>%1 % Fehler</translation>
    </message>
</context>
<context>
    <name>arenascope::LayersPanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV speichern…</translation>
    </message>
    <message>
        <source>Save the layers</source>
        <translation>Schichten speichern</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>arenascope::LivePage</name>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation>Ctrl+Right</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>Standbild…</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>End recording</source>
        <translation>Aufnahme stoppen</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Aufnahme…</translation>
    </message>
    <message>
        <source>Recipe: %1 (a guess)</source>
        <translation>Rezept: %1 (geraten)</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>Rezept: %1</translation>
    </message>
    <message>
        <source>This recipe is not in use: %1</source>
        <translation>Dieses Rezept wird nicht verwendet: %1</translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation>Bisheriges behalten</translation>
    </message>
    <message>
        <source>Paused while a measurement has the processor.</source>
        <translation>Pausiert, solange eine Messung den Prozessor belegt.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>arenascope::LiveSaver</name>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) to %1</source>
        <translation>
            <numerusform>%Ln Zeile in %1 gespeichert</numerusform>
            <numerusform>%Ln Zeilen in %1 gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved the last %Ln row(s) to %1</source>
        <translation>
            <numerusform>Die letzte Zeile (%Ln) in %1 gespeichert</numerusform>
            <numerusform>Die letzten %Ln Zeilen in %1 gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Standbild speichern</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Record a video</source>
        <translation>Video aufnehmen</translation>
    </message>
    <message>
        <source>MPEG-4 video</source>
        <translation>MPEG-4-Video</translation>
    </message>
    <message>
        <source>Matroska video</source>
        <translation>Matroska-Video</translation>
    </message>
    <message>
        <source>AVI video</source>
        <translation>AVI-Video</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>%1 wird aufgenommen</translation>
    </message>
    <message>
        <source>No frame came, so %1 was not written.</source>
        <translation>Es kam kein Frame, daher wurde %1 nicht geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln frame(s) to %1</source>
        <translation>
            <numerusform>%Ln Frame in %1 gespeichert</numerusform>
            <numerusform>%Ln Frames in %1 gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>The earliest rows are being lost. %1</source>
        <translation>Die frühesten Zeilen gehen verloren. %1</translation>
    </message>
    <message>
        <source>The saved file leaves out the frames that were skipped: %1, from frame %2. For every row, play the video from its start and save again.</source>
        <translation>In der gespeicherten Datei fehlen die übersprungenen Bilder: %1, ab Bild %2. Um alle Zeilen zu erhalten, spielen Sie das Video von Anfang an ab und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The saved file lacks the rows that the temporary file could not take: %1.</source>
        <translation>In der gespeicherten Datei fehlen die Zeilen, die die temporäre Datei nicht aufnehmen konnte: %1.</translation>
    </message>
</context>
<context>
    <name>arenascope::LiveView</name>
    <message>
        <source>Latency per batch (ms)</source>
        <translation>Latenz pro Batch (ms)</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>Was das Modell sieht</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time per frame</source>
        <translation>Zeit pro Frame</translation>
    </message>
    <message>
        <source>Score threshold</source>
        <translation>Score-Schwelle</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Replay batches</source>
        <translation>Batches abspielen</translation>
    </message>
    <message>
        <source>Opens the second model on the Benchmark page, with the batch sizes that it has had here</source>
        <translation>Öffnet das zweite Modell auf der Seite „Benchmark“, mit den Batchgrößen, die es hier hatte</translation>
    </message>
    <message>
        <source>Its input, as a picture</source>
        <translation>Seine Eingabe als Bild</translation>
    </message>
    <message>
        <source>The chart of latency</source>
        <translation>Das Latenzdiagramm</translation>
    </message>
</context>
<context>
    <name>arenascope::MachineChoice</name>
    <message>
        <source>This machine</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbinde mit %1</translation>
    </message>
    <message>
        <source>Copying the command line to %1</source>
        <translation>Die Befehlszeile wird nach %1 kopiert</translation>
    </message>
</context>
<context>
    <name>arenascope::MachineMenu</name>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Where sweeps, capacity runs and profiles are measured</source>
        <translation>Wo Messreihen, Kapazität und Profile gemessen werden</translation>
    </message>
    <message>
        <source>Another host…</source>
        <translation>Anderer Host…</translation>
    </message>
    <message>
        <source>Another host</source>
        <translation>Anderer Host</translation>
    </message>
    <message>
        <source>Its name as ssh takes it, such as me@server:</source>
        <translation>Sein Name, wie ssh ihn nimmt, etwa ich@server:</translation>
    </message>
    <message>
        <source>%1 lacks this version of arenascope-cli. Copy it into ~/%2 there?</source>
        <translation>Auf %1 fehlt diese Version von arenascope-cli. Soll sie dort nach ~/%2 kopiert werden?</translation>
    </message>
</context>
<context>
    <name>arenascope::MainWindow</name>
    <message>
        <source>Arenascope</source>
        <translation>Arenascope</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>%1 (untrained) – Arenascope</source>
        <translation>%1 (untrainiert) – Arenascope</translation>
    </message>
    <message>
        <source>%1 – Arenascope</source>
        <translation>%1 – Arenascope</translation>
    </message>
    <message>
        <source>Its %1 of weights have not been read. To plan or run it, compile it.</source>
        <translation>Die Gewichte (%1) wurden nicht gelesen. Kompilieren Sie das Modell, um es zu planen oder auszuführen.</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Compiling was cancelled.</source>
        <translation>Das Kompilieren wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This model cannot run: %1</source>
        <translation>Dieses Modell ist nicht ausführbar: %1</translation>
    </message>
    <message>
        <source>Input sizes…</source>
        <translation>Eingabegrößen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation>Modell &amp;holen…</translation>
    </message>
    <message>
        <source>Compare &amp;with…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Export the graph as written…</source>
        <translation>Originalgraphen &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Fi&amp;nd in the graph</source>
        <translation>Im Graphen &amp;suchen</translation>
    </message>
    <message>
        <source>Fo&amp;ld everything</source>
        <translation>Alles &amp;einklappen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Unfold everything</source>
        <translation>Alles &amp;ausklappen</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Tatsächliche Größe</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>Graphen ein&amp;passen</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Sweep batch sizes</source>
        <translation>&amp;Sweep über Batchgrößen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Run on the &amp;camera</source>
        <translation>Mit der &amp;Kamera ausführen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Run on a &amp;folder…</source>
        <translation>Mit einem &amp;Ordner ausführen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>C&amp;ancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Input sizes…</source>
        <translation>Eingabe&amp;größen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Arenascope</source>
        <translation>Über &amp;Arenascope</translation>
    </message>
    <message>
        <source>About Arenascope</source>
        <translation>Über Arenascope</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che (Language)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes at the next start</source>
        <translation>Die Sprache ändert sich beim nächsten Start</translation>
    </message>
    <message>
        <source>&amp;Run and time</source>
        <translation>&amp;Ausführen und messen</translation>
    </message>
    <message>
        <source>Closing %1 loses all its results. Save its sweep first?</source>
        <translation>Beim Schließen von %1 gehen alle seine Ergebnisse verloren. Zuerst den Sweep speichern?</translation>
    </message>
    <message>
        <source>Its file has changed since, so it cannot run. Its results stay.</source>
        <translation>Seine Datei hat sich seitdem geändert, daher kann es nicht laufen. Seine Ergebnisse bleiben.</translation>
    </message>
    <message>
        <source>&amp;Next model</source>
        <translation>&amp;Nächstes Modell</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>&amp;Previous model</source>
        <translation>&amp;Vorheriges Modell</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>C&amp;lose the model</source>
        <translation>Modell s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Save &amp;as ONNX…</source>
        <translation>Als ONN&amp;X speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Closing %1 loses its unsaved results.</source>
        <translation>Beim Schließen von %1 gehen seine ungespeicherten Ergebnisse verloren.</translation>
    </message>
    <message>
        <source>This page runs on this machine</source>
        <translation>Diese Seite läuft auf diesem Rechner</translation>
    </message>
    <message>
        <source>Compare with an open &amp;model</source>
        <translation>Mit offenem Mo&amp;dell vergleichen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo the last edit</source>
        <translation>Letzte Bearbeitung &amp;rückgängig</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Sa&amp;ve the project</source>
        <translation>Projekt speic&amp;hern</translation>
    </message>
    <message>
        <source>Save the pro&amp;ject as…</source>
        <translation>Pro&amp;jekt speichern unter…</translation>
    </message>
    <message>
        <source>No&amp;tes…</source>
        <translation>Noti&amp;zen…</translation>
    </message>
    <message>
        <source>Wr&amp;ite a report…</source>
        <translation>Ber&amp;icht schreiben…</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Weitermachen wie zuletzt</translation>
    </message>
    <message>
        <source>&amp;Present on the full screen</source>
        <translation>Im Vollbild &amp;präsentieren</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>This &amp;system, for a bug report</source>
        <translation>Dieses &amp;System, für einen Fehlerbericht</translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>These results are of %1, which is not there. Open any model, and then the results.</source>
        <translation>Diese Ergebnisse gehören zu %1, das nicht vorhanden ist. Öffnen Sie ein beliebiges Modell und dann die Ergebnisse.</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Arenascope project</source>
        <translation>Arenascope-Projekt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>They are saved with the project, and go into its report.</source>
        <translation>Sie werden mit dem Projekt gespeichert und stehen in seinem Bericht.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>the notes</source>
        <translation>die Notizen</translation>
    </message>
    <message>
        <source>This loses the unsaved results of %1. Live&apos;s rows and changing batches are not part of a project: save them on their pages.</source>
        <translation>Dabei gehen die ungespeicherten Ergebnisse von %1 verloren. Live-Zeilen und wechselnde Batches gehören nicht zum Projekt: Speichern Sie sie auf ihren Seiten.</translation>
    </message>
    <message>
        <source>There is unsaved work on %1. Save the project first?</source>
        <translation>Ungespeichert: %1. Zuerst das Projekt speichern?</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, give its whole name.</source>
        <translation>%1 existiert. Geben Sie zum Ersetzen den ganzen Namen an.</translation>
    </message>
    <message>
        <source>The workspace of %1</source>
        <translation>Der Arbeitsbereich vom %1</translation>
    </message>
</context>
<context>
    <name>arenascope::MemoryPage</name>
    <message>
        <source>What makes the peak</source>
        <translation>Woraus die Spitze besteht</translation>
    </message>
    <message>
        <source>Memory while the batch changes (MiB)</source>
        <translation>Speicher bei Batchwechsel (MiB)</translation>
    </message>
    <message>
        <source>move the Batch slider</source>
        <translation>Batch-Regler bewegen</translation>
    </message>
    <message>
        <source>Who holds memory</source>
        <translation>Wer Speicher belegt</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>The one block that holds every activation and scratch</source>
        <translation>Der eine Block, der alle Aktivierungen und Scratch-Puffer enthält</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>The most that is alive at once: no plan needs less</source>
        <translation>Das Maximum, das gleichzeitig belegt ist: Kein Plan braucht weniger</translation>
    </message>
    <message>
        <source>Without reuse</source>
        <translation>Ohne Mehrfachnutzung</translation>
    </message>
    <message>
        <source>If every buffer had memory of its own</source>
        <translation>Wenn jeder Puffer eigenen Speicher hätte</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>As held for running, after packing</source>
        <translation>Wie sie zur Ausführung vorliegen, nach dem Packen</translation>
    </message>
    <message>
        <source>Free on the card</source>
        <translation>Frei auf der GPU</translation>
    </message>
    <message>
        <source>As its driver reports it, with every process counted</source>
        <translation>Laut Treiber, alle Prozesse eingerechnet</translation>
    </message>
    <message>
        <source>Heap calls per run</source>
        <translation>Heap-Aufrufe pro Lauf</translation>
    </message>
    <message>
        <source>Calls of malloc and its kin during the first run, on every thread</source>
        <translation>Aufrufe von malloc und Verwandten im ersten Lauf, über alle Threads</translation>
    </message>
    <message>
        <source>Which arena</source>
        <translation>Welche Arena</translation>
    </message>
    <message>
        <source>The card&apos;s arena</source>
        <translation>GPU-Arena</translation>
    </message>
    <message>
        <source>The host&apos;s arena</source>
        <translation>Host-Arena</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Address against step</source>
        <translation>Adresse über Schritt</translation>
    </message>
    <message>
        <source>Every batch up to this one runs with no allocation</source>
        <translation>Jeder Batch bis zu diesem läuft ohne Allokation</translation>
    </message>
    <message>
        <source>For the host&apos;s arena, inputs and outputs together</source>
        <translation>Für Host-Arena, Ein- und Ausgaben zusammen</translation>
    </message>
    <message>
        <source>Planned up to batch</source>
        <translation>Geplant bis Batch</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>Host arena</source>
        <translation>Host-Arena</translation>
    </message>
    <message>
        <source>Device arena</source>
        <translation>GPU-Arena</translation>
    </message>
    <message>
        <source>Free of the card&apos;s %1</source>
        <translation>Frei von %1 der GPU</translation>
    </message>
    <message>
        <source>blue: activations · violet: scratch · orange: selected · line: cursor</source>
        <translation>blau: Aktivierungen · violett: Scratch · orange: Auswahl · Linie: Cursor</translation>
    </message>
    <message>
        <source>No batch fits in %1.</source>
        <translation>Kein Batch passt in %1.</translation>
    </message>
    <message>
        <source>Largest batch in %1 on the host: %2</source>
        <translation>Größter Batch in %1 auf dem Host: %2</translation>
    </message>
    <message>
        <source>Largest batch in %1: %2</source>
        <translation>Größter Batch in %1: %2</translation>
    </message>
    <message>
        <source>Alive at the cursor</source>
        <translation>Am Cursor belegt</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Window, libraries, the rest</source>
        <translation>Fenster, Bibliotheken, Rest</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Auswahl: %1</translation>
    </message>
    <message>
        <source>A language model&apos;s keys and values, at the largest batch</source>
        <translation>Schlüssel und Werte eines Sprachmodells, beim größten Batch</translation>
    </message>
    <message>
        <source>Cache of %1 tokens, in place</source>
        <translation>Cache von %1 Tokens, ohne Kopie</translation>
    </message>
    <message>
        <source>Cache of %1 tokens, copied</source>
        <translation>Cache von %1 Tokens, kopiert</translation>
    </message>
    <message>
        <source>%1 × %2: Live and each timed run have their own.</source>
        <translation>%1 zu je %2: Live und jede Messung haben ihre eigene.</translation>
    </message>
</context>
<context>
    <name>arenascope::Minimap</name>
    <message>
        <source>Map of the graph</source>
        <translation>Übersicht des Graphen</translation>
    </message>
</context>
<context>
    <name>arenascope::ModelSwitcher</name>
    <message>
        <source>Switch to another open model, or close one</source>
        <translation>Zu einem anderen offenen Modell wechseln oder eines schließen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
</context>
<context>
    <name>arenascope::Navigator</name>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>Laying out the steps</source>
        <translation>Schritte werden angeordnet</translation>
    </message>
    <message>
        <source>Laying out %1</source>
        <translation>%1 wird angeordnet</translation>
    </message>
</context>
<context>
    <name>arenascope::OptimisePage</name>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>May lose</source>
        <translation>Darf verlieren</translation>
    </message>
    <message>
        <source>Make it faster</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Only score it</source>
        <translation>Nur bewerten</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Ein temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>Save the int8 model</source>
        <translation>Das int8-Modell speichern</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Each model appears here once it has been timed.</source>
        <translation>Jedes Modell erscheint hier, sobald seine Zeit gemessen ist.</translation>
    </message>
    <message>
        <source>Choose photos, and press Make it faster.</source>
        <translation>Wählen Sie Fotos und drücken Sie „Beschleunigen“.</translation>
    </message>
    <message>
        <source>Working. The scores change until every photo has been seen.</source>
        <translation>In Arbeit. Die Werte ändern sich, bis jedes Foto gesehen wurde.</translation>
    </message>
    <message>
        <source>Makes an int8 model from your photos, and proves on others what it gains and loses. Labels are optional.</source>
        <translation>Erzeugt mit Ihren Fotos ein int8-Modell und belegt an anderen, was es gewinnt und verliert. Labels sind nicht nötig.</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>An %1 bewertet</translation>
    </message>
    <message>
        <source>Calibrated on %1</source>
        <translation>Mit %1 kalibriert</translation>
    </message>
    <message>
        <source>judged on %1 others</source>
        <translation>an %1 anderen beurteilt</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation>Fotos lesen</translation>
    </message>
</context>
<context>
    <name>arenascope::Page</name>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n Kern</numerusform>
            <numerusform>%n Kerne</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
</context>
<context>
    <name>arenascope::Playback</name>
    <message>
        <source>Live on %1</source>
        <translation>Live mit %1</translation>
    </message>
</context>
<context>
    <name>arenascope::PointCard</name>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Batch %1, %2</source>
        <translation>Batch %1, %2</translation>
    </message>
    <message>
        <source>ms, by sample</source>
        <translation>ms, je Messwert</translation>
    </message>
</context>
<context>
    <name>arenascope::ProfileView</name>
    <message>
        <source>Save a Perfetto trace…</source>
        <translation>Perfetto-Trace speichern…</translation>
    </message>
    <message>
        <source>Save the trace</source>
        <translation>Trace speichern</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Nach Operator</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Each step (GFLOP/s)</source>
        <translation>Je Schritt (GFLOP/s)</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>Profil wird gemessen</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Saving the trace</source>
        <translation>Trace wird gespeichert</translation>
    </message>
    <message>
        <source>No profile yet</source>
        <translation>Noch kein Profil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil messen</translation>
    </message>
    <message>
        <source>Profile the model to time each step, with the back end, threads and batch of the top bar.</source>
        <translation>Ein Profil misst die Zeit jedes Schritts, mit Backend, Threads und Batch aus der oberen Leiste.</translation>
    </message>
    <message>
        <source>On the card, upload takes %1, compute %2 and download %3.</source>
        <translation>Auf der GPU dauert der Upload %1, das Rechnen %2 und der Download %3.</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 takes %2, and %3 with the profiler on; the steps&apos; medians over %Ln run(s) add up to %4.</source>
        <translation>
            <numerusform>Batch %1 dauert %2, mit Profiler %3; die Mediane der Schritte aus %Ln Lauf ergeben zusammen %4.</numerusform>
            <numerusform>Batch %1 dauert %2, mit Profiler %3; die Mediane der Schritte aus %Ln Läufen ergeben zusammen %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>By operator, in %1</source>
        <translation>Nach Operator, in %1</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>a larger dot takes more time</source>
        <translation>ein größerer Punkt braucht mehr Zeit</translation>
    </message>
</context>
<context>
    <name>arenascope::ProjectKeeper</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 has changed since it was saved. Its earlier results are under “old version” in the list of models.</source>
        <translation>%1 hat sich seit dem Speichern geändert. Die früheren Ergebnisse stehen in der Modellliste unter „alte Version“.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The workspace cannot be kept for the next start: %1</source>
        <translation>Der Arbeitsbereich kann nicht für den nächsten Start gesichert werden: %1</translation>
    </message>
    <message>
        <source>A model of the project cannot be opened. Its results are kept. %1</source>
        <translation>Ein Modell des Projekts lässt sich nicht öffnen. Seine Ergebnisse bleiben erhalten. %1</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeEditor</name>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Give one number, or one for each of three channels.</source>
        <translation>Geben Sie eine Zahl an oder je eine für die drei Kanäle.</translation>
    </message>
    <message>
        <source>Before the model</source>
        <translation>Vor dem Modell</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>Mitte ausschneiden</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>Pad right and below</source>
        <translation>Padding rechts/unten</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Give a share, such as 224/256.</source>
        <translation>Geben Sie einen Anteil an, etwa 224/256.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Give a grey from 0 to 255.</source>
        <translation>Geben Sie einen Grauwert von 0 bis 255 an.</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Bilinear (Pillow)</source>
        <translation>Bilinear (Pillow)</translation>
    </message>
    <message>
        <source>Bicubic (Pillow)</source>
        <translation>Bikubisch (Pillow)</translation>
    </message>
    <message>
        <source>Linear (OpenCV)</source>
        <translation>Linear (OpenCV)</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Give a number, such as 1/255. A pixel becomes (value × scale − mean) / deviation.</source>
        <translation>Geben Sie eine Zahl an, etwa 1/255. Ein Pixel wird zu (Wert × Faktor − Mittelwert) / Std.-Abw.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>By the input&apos;s shape</source>
        <translation>Nach Eingabeform</translation>
    </message>
    <message>
        <source>Channels first</source>
        <translation>Channels-first</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>Channels-last</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Give a height and a width, such as 480×640. Only a model that leaves them open uses them.</source>
        <translation>Geben Sie Höhe und Breite an, etwa 480×640. Sie gelten nur für ein Modell, das sie offen lässt.</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>Geben Sie eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>After the model</source>
        <translation>Nach dem Modell</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Key points</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiken</translation>
    </message>
    <message>
        <source>Classes listed</source>
        <translation>Top-Klassen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Fertige Boxen</translation>
    </message>
    <message>
        <source>YOLOv8 and later</source>
        <translation>YOLOv8 und neuer</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Give the IoU, from 0 to 1, above which the weaker of two boxes goes.</source>
        <translation>Geben Sie die IoU von 0 bis 1 an, oberhalb derer die schwächere von zwei Boxen entfällt.</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>Max. Boxen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>List some of left, top, right, bottom, class, score, x, y, z and skip, or nothing for the usual order.</source>
        <translation>Geben Sie eine Auswahl aus left, top, right, bottom, class, score, x, y, z und skip an, oder nichts für die übliche Reihenfolge.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Labels (*.txt *.json *.names)</source>
        <translation>Labels (*.txt *.json *.names)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>A photo with which each embedding is compared</source>
        <translation>Ein Foto, mit dem jedes Embedding verglichen wird</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>On each box</source>
        <translation>Für jede Box</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>2. Modell</translation>
    </message>
    <message>
        <source>Its recipe</source>
        <translation>Sein Rezept</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Give the share of the box&apos;s size that is added on each side.</source>
        <translation>Geben Sie den Anteil der Boxgröße an, der auf jeder Seite hinzukommt.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Eyes level</source>
        <translation>Augen waagerecht</translation>
    </message>
    <message>
        <source>Face template</source>
        <translation>Gesichtsschablone</translation>
    </message>
    <message>
        <source>Keep each image&apos;s shape</source>
        <translation>Form jedes Bilds behalten</translation>
    </message>
    <message>
        <source>Stretch, then crop</source>
        <translation>Strecken, dann beschneiden</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Give the short side, and the most that the long one may be, such as 800, 1333.</source>
        <translation>Geben Sie die kurze Seite und das Höchstmaß der langen an, etwa 800, 1333.</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>Vielfaches von</translation>
    </message>
    <message>
        <source>Give the whole number of which each side is a multiple.</source>
        <translation>Geben Sie die ganze Zahl an, von der jede Seite ein Vielfaches ist.</translation>
    </message>
    <message>
        <source>Crop as in</source>
        <translation>Beschneiden wie in</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>One class (softmax)</source>
        <translation>Eine Klasse (Softmax)</translation>
    </message>
    <message>
        <source>Several classes (sigmoid)</source>
        <translation>Mehrere Klassen (Sigmoid)</translation>
    </message>
    <message>
        <source>YOLOv8 and later, rotated</source>
        <translation>YOLOv8 und neuer, gedreht</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeForm</name>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 darf nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>individuell</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeKeeper</name>
    <message>
        <source>Reading the recipe</source>
        <translation>Rezept wird gelesen</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>individuell</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, bearbeitet</translation>
    </message>
    <message>
        <source>Second model: %1</source>
        <translation>Zweites Modell: %1</translation>
    </message>
</context>
<context>
    <name>arenascope::ReplayView</name>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Latency per batch (ms)</source>
        <translation>Latenz pro Batch (ms)</translation>
    </message>
    <message>
        <source>median, with any rebinding and padding</source>
        <translation>Median, samt Rebinding und Padding</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Playing the sequence</source>
        <translation>Sequenz wird abgespielt</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play sequence</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>No sequence played yet</source>
        <translation>Noch keine Sequenz abgespielt</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>Batch %1</translation>
    </message>
    <message>
        <source>arena runs every size in one plan, rebind plans again at each change, buckets pads to a power of two, and padded to the largest batch.</source>
        <translation>arena führt jede Größe in einem Plan aus, rebind plant bei jedem Wechsel neu, buckets füllt auf eine Zweierpotenz auf und padded auf den größten Batch.</translation>
    </message>
    <message>
        <source>%1 is fastest on this sequence, at %2; %3 takes %4 times as long.</source>
        <translation>%1 ist bei dieser Sequenz mit %2 am schnellsten; %3 braucht %4-mal so lange.</translation>
    </message>
</context>
<context>
    <name>arenascope::RivalMenu</name>
    <message>
        <source>Side by side with</source>
        <translation>Nebeneinander mit</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>arenascope::ScoreboardView</name>
    <message>
        <source>Precision (%) against recall (%), at an IoU of 0.5</source>
        <translation>Präzision (%) über der Trefferquote (%), bei einer IoU von 0,5</translation>
    </message>
    <message>
        <source>Accuracy against latency</source>
        <translation>Genauigkeit über der Latenz</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Show on the graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>may lose</source>
        <translation>darf verlieren</translation>
    </message>
    <message>
        <source>ms at batch %1 on %2; the area is the file&apos;s size</source>
        <translation>ms bei Batch %1 auf %2; die Fläche ist die Dateigröße</translation>
    </message>
    <message>
        <source>%1 (%) against latency</source>
        <translation>%1 (%) über der Latenz</translation>
    </message>
    <message>
        <source>%1 alike</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>Changed answers: %1</source>
        <translation>Geänderte Antworten: %1</translation>
    </message>
    <message>
        <source>The worst photos</source>
        <translation>Die schlechtesten Fotos</translation>
    </message>
</context>
<context>
    <name>arenascope::Session</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Working out shapes</source>
        <translation>Formen werden berechnet</translation>
    </message>
    <message>
        <source>Compiling for %1</source>
        <translation>Kompilierung für %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung läuft</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>Der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Editing the model</source>
        <translation>Modell wird bearbeitet</translation>
    </message>
</context>
<context>
    <name>arenascope::SidePanel</name>
    <message>
        <source>Input sizes…</source>
        <translation>Eingabegrößen…</translation>
    </message>
</context>
<context>
    <name>arenascope::SourceBar</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Image or video…</source>
        <translation>Bild/Video…</translation>
    </message>
    <message>
        <source>Run on an image or a video</source>
        <translation>Mit einem Bild oder Video ausführen</translation>
    </message>
    <message>
        <source>Stream…</source>
        <translation>Stream…</translation>
    </message>
    <message>
        <source>Sample images</source>
        <translation>Beispielbilder</translation>
    </message>
    <message>
        <source>Run on a folder of images</source>
        <translation>Mit einem Bildordner ausführen</translation>
    </message>
    <message>
        <source>Run on a stream</source>
        <translation>Mit einem Stream ausführen</translation>
    </message>
    <message>
        <source>The stream&apos;s address, such as rtsp://host/path or http://host/video</source>
        <translation>Die Adresse des Streams, etwa rtsp://host/path oder http://host/video</translation>
    </message>
    <message>
        <source>Looking for cameras</source>
        <translation>Suche nach Kameras</translation>
    </message>
    <message>
        <source>Looking for cameras…</source>
        <translation>Suche nach Kameras…</translation>
    </message>
    <message>
        <source>None found; try again</source>
        <translation>Keine gefunden; erneut &amp;suchen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>S&amp;piegeln</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>&amp;Auflösung</translation>
    </message>
    <message>
        <source>The camera&apos;s default</source>
        <translation>&amp;Standard der Kamera</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>Kamera: %1</translation>
    </message>
</context>
<context>
    <name>arenascope::StageView</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Arenascope</source>
        <translation>Arenascope</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>Place in the video</source>
        <translation>Stelle im Video</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>On the whole screen (F11, or a double click)</source>
        <translation>Auf dem ganzen Bildschirm (F11 oder Doppelklick)</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Their labels</source>
        <translation>Ihre Beschriftungen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>The background of masks</source>
        <translation>Der Hintergrund von Masken</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Bildtexte</translation>
    </message>
    <message>
        <source>Steady boxes and points</source>
        <translation>Boxen und Punkte beruhigen</translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation>Warten auf den ersten Frame…</translation>
    </message>
    <message>
        <source>Choose a camera, a folder, an image, a video or a stream above, or drop a file here.</source>
        <translation>Wählen Sie oben eine Kamera, einen Ordner, ein Bild, ein Video oder einen Stream, oder ziehen Sie eine Datei hierher.</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>This image cannot be read.</source>
        <translation>Dieses Bild lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepForm</name>
    <message>
        <source>Batch sizes</source>
        <translation>Batchgrößen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>New processes for each point. One measures its memory; take %1 for results that arenascope-cli compare is to judge.</source>
        <translation>Neue Prozesse pro Punkt. Einer misst den Speicher; wählen Sie %1 für Ergebnisse, die arenascope-cli compare beurteilen soll.</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Batches</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>Zeit je Punkt</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepTable</name>
    <message>
        <source>Relative error against cpu-plain: %1</source>
        <translation>Relativer Fehler gegenüber cpu-plain: %1</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepView</name>
    <message>
        <source>Choose an input</source>
        <translation>Eingabe wählen</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML-Bericht</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Use an image or .npy…</source>
        <translation>Mit Bild oder .npy…</translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation>Mit Zufallseingaben</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>früher</translation>
    </message>
    <message>
        <source>Starting the sweep</source>
        <translation>Sweep wird gestartet</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Batch %1 failed: %2</source>
        <translation>Batch %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Round %1; up to %2 s left</source>
        <translation>Runde %1; noch höchstens %2 s</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>Ergebnisse werden gespeichert</translation>
    </message>
    <message>
        <source>Opening results</source>
        <translation>Ergebnisse werden geöffnet</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>Ergebnisse werden exportiert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>Sweep starten</translation>
    </message>
    <message>
        <source>The charts fill in as each setting is measured.</source>
        <translation>Die Diagramme füllen sich mit jeder gemessenen Konfiguration.</translation>
    </message>
    <message>
        <source>Start a sweep to find the setting to deploy.</source>
        <translation>Starten Sie einen Sweep, um die Konfiguration für den Einsatz zu finden.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Results (*.json)</source>
        <translation>Ergebnisse (*.json)</translation>
    </message>
    <message>
        <source>The sweep&apos;s results have not been saved. Save them first?</source>
        <translation>Die Ergebnisse des Sweeps sind nicht gespeichert. Zuerst speichern?</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, früher</translation>
    </message>
</context>
<context>
    <name>arenascope::TopBar</name>
    <message>
        <source>untrained</source>
        <translation>untrainiert</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Its weights are seeded: right for timing, useless for predicting</source>
        <translation>Die Gewichte sind Zufallswerte mit festem Seed: gut für Zeitmessungen, nutzlos für Vorhersagen</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Run on seeded inputs, and time each node</source>
        <translation>Mit erzeugten Eingaben ausführen und jeden Knoten messen</translation>
    </message>
</context>
<context>
    <name>arenascope::WeightPanel</name>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation>.npy speichern…</translation>
    </message>
    <message>
        <source>Save the weight</source>
        <translation>Gewicht speichern</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy-Array</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Reading a weight</source>
        <translation>Gewicht wird gelesen</translation>
    </message>
    <message>
        <source>Saving a weight</source>
        <translation>Gewicht wird gespeichert</translation>
    </message>
</context>
<context>
    <name>arenascope::Welcome</name>
    <message>
        <source>Get a model…</source>
        <translation>Modell holen…</translation>
    </message>
    <message>
        <source>See a model&apos;s graph, memory and speed</source>
        <translation>Graph, Speicher und Geschwindigkeit eines Modells ansehen</translation>
    </message>
    <message>
        <source>Open an ONNX, TFLite or MXNet model, or drop one on this window.</source>
        <translation>Öffnen Sie ein ONNX-, TFLite- oder MXNet-Modell, oder ziehen Sie eines auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Weitermachen wie zuletzt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Or try one. It is downloaded, and runs on your camera or on a short clip.</source>
        <translation>Oder probieren Sie eines aus. Es wird heruntergeladen und läuft auf Ihrer Kamera oder einem kurzen Clip.</translation>
    </message>
</context>
</TS>
