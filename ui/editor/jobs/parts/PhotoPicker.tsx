import { Camera, Images } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Failure } from "../../components/Failure.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { slugOf } from "../../forms/shape.ts";

/** With these named, an iPhone sends a JPEG in place of its HEIC. */
const FORMATS = "image/jpeg,image/png,image/webp";
/** After this the photo goes on its way by itself, and the owner can carry on. */
export const PATIENCE_MS = 20_000;

/** A camera calls every photo "image.jpg", and the name is part of the picture's address. */
export function described(photo: File, description: string): File {
  const words = slugOf(description).split("-").slice(0, 6).join("-").slice(0, 60);
  return new File([photo], (words || "photo") + (/\.\w+$/.exec(photo.name)?.[0] ?? ".jpg"), { type: photo.type });
}

function Thumbnail({ photo }: { photo: File }): ReactNode {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(photo);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [photo]);
  return <img className="job-photo" src={address} alt="What you chose" />;
}

type Props = { photo: File | undefined; onPick(photo: File): void; error?: string | undefined };

export function PhotoPicker({ photo, onPick, error }: Props): ReactNode {
  const picker = { accept: FORMATS, onPick };
  return (
    <>
      {photo && <Thumbnail photo={photo} />}
      <div className="job-sources">
        <FileButton
          {...picker}
          icon={Camera}
          label="Take a photo"
          capture="environment"
          aria-invalid={Boolean(error)}
        />
        <FileButton {...picker} icon={Images} label="Choose a photo" />
      </div>
      <Failure message={error} />
    </>
  );
}
