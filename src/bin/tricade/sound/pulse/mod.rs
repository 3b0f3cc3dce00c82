//! Plays through PulseAudio or PipeWire.
//!
//! Each sound is uploaded once, and the server then mixes it. With no stream to feed, nothing
//! wakes us between sounds. Music is a stream, on a connection that lasts only as long as it plays.

mod address;

use anyhow::{Context, Result};
use pulseaudio::protocol::{self, Command, CommandReply};
use std::{
    collections::{HashMap, hash_map::Entry},
    env,
    ffi::CString,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::BufReader,
    os::unix::net::UnixStream,
    sync::mpsc::{Receiver, TryRecvError},
    time::Duration,
};
use tricade::{Music, Sound};

const RATE: u32 = 48_000;
const PATIENCE: Duration = Duration::from_secs(2);
/// Well within the largest block that a server takes.
const BLOCK_BYTES: usize = 16 << 10;
const FORMAT: protocol::SampleSpec = protocol::SampleSpec {
    format: protocol::SampleFormat::S16Le,
    channels: 1,
    sample_rate: RATE,
};
/// A tenth of a second of music waits in the server, so it starts and stops that late at most.
const BUFFERED_BYTES: u32 = 2 * RATE / 10;
/// Asks for the server's default.
const ANY_VOLUME: u32 = u32::MAX;

pub struct Output {
    server: Server,
    uploaded: HashMap<Sound, CString>,
}

impl Output {
    pub fn open() -> Result<Self> {
        Ok(Output {
            server: Server::connect()?,
            uploaded: HashMap::new(),
        })
    }

    pub fn play(&mut self, sound: Sound) -> Result<()> {
        let name = match self.uploaded.entry(sound) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.server.upload(sound)?),
        };
        self.server
            .ask::<protocol::LookupReply>(Command::PlaySample(protocol::PlaySampleParams {
                sink_index: None,
                sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
                volume: ANY_VOLUME,
                name: name.clone(),
                props: role(),
            }))?;
        Ok(())
    }
}

/// Plays `music` until the other end of `stop` is dropped.
pub fn stream(music: Music, stop: &Receiver<()>) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server.ask(Command::CreatePlaybackStream(
        protocol::PlaybackStreamParams {
            sample_spec: FORMAT,
            channel_map: protocol::ChannelMap::mono(),
            cvolume: Some(protocol::ChannelVolume::norm(1)),
            buffer_attr: protocol::stream::BufferAttr {
                target_length: BUFFERED_BYTES,
                ..Default::default()
            },
            flags: protocol::stream::StreamFlags {
                adjust_latency: true,
                ..Default::default()
            },
            props: role(),
            ..Default::default()
        },
    ))?;
    let samples = music.samples(RATE).chain(std::iter::repeat(0));
    let (mut bytes, mut wanted) = (samples.flat_map(i16::to_le_bytes), stream.requested_bytes);
    while stop.try_recv() == Err(TryRecvError::Empty) {
        let block: Vec<u8> = bytes.by_ref().take(wanted as usize).collect();
        for block in block.chunks(BLOCK_BYTES) {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, block, 0)?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version)?.1 {
            Command::Request(request) => request.length,
            _ => 0,
        };
    }
    Ok(())
}

/// Samples are otherwise taken for the desktop's alerts, which many people mute.
fn role() -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaRole, c"game");
    props
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self> {
        let socket = address::sockets(env::var_os)
            .iter()
            .find_map(|path| UnixStream::connect(path).ok())
            .context("no sound server")?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut server = Server {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting: protocol::AuthReply = server.ask(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that trusts its own user still wants one of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);
        let mut about = protocol::Props::new();
        about.set(protocol::Prop::ApplicationName, c"Tricade");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(about))?;
        Ok(server)
    }

    fn send(&mut self, command: Command) -> Result<()> {
        Ok(protocol::write_command_message(
            self.socket.get_mut(),
            0,
            &command,
            self.version,
        )?)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// It is named by its notes, so that later runs replace it and the server's cache stays small.
    fn upload(&mut self, sound: Sound) -> Result<CString> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(sound);
        let name = CString::new(format!("tricade-{hash:016x}"))?;
        let bytes: Vec<u8> = sound.samples(RATE).flat_map(i16::to_le_bytes).collect();
        let stream: protocol::CreateUploadStreamReply =
            self.ask(Command::CreateUploadStream(protocol::UploadStreamParams {
                media_name: Some(name.clone()),
                sample_spec: FORMAT,
                channel_map: protocol::ChannelMap::mono(),
                length: bytes.len() as u32,
                props: role(),
            }))?;
        for block in bytes.chunks(BLOCK_BYTES) {
            protocol::write_memblock(self.socket.get_mut(), stream.channel, block, 0)?;
        }
        self.send(Command::FinishUploadStream(stream.channel))?;
        protocol::read_ack_message(&mut self.socket)?;
        Ok(name)
    }
}
